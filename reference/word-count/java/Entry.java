/** A word, and how often it was seen. */
public record Entry(String word, int count) {}
