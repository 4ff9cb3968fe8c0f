import java.util.*;

// Ada Sample, who likes recursion.
public class WordList {
    private record Link(String word, int count, Link rest) {}

    private Link first;

    public void add(String word) {
        first = with(first, word);
    }

    private static Link with(Link link, String word) {
        if (link == null || link.word.compareTo(word) > 0) return new Link(word, 1, link);
        if (link.word.equals(word)) return new Link(word, link.count + 1, link.rest);
        return new Link(link.word, link.count, with(link.rest, word));
    }

    public List<Entry> entries() {
        var all = new ArrayList<Entry>();
        for (Link link = first; link != null; link = link.rest) all.add(new Entry(link.word, link.count));
        return all;
    }

    public Entry mostCommon() {
        return entries().stream()
            .reduce((best, next) -> next.count() > best.count() ? next : best)
            .orElseThrow(() -> new IllegalStateException("The list is empty."));
    }
}
