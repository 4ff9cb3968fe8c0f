// Ada Sample
public class Rack {
    private final StringBuilder tiles = new StringBuilder();

    public void add(char letter) {
        if (tiles.length() == 7) throw new IllegalStateException("The rack is full.");
        tiles.append(letter);
    }

    public boolean remove(char letter) {
        int at = tiles.indexOf("" + letter);
        if (at >= 0) tiles.deleteCharAt(at);
        return at >= 0;
    }

    public int score() {
        return tiles.length() + 2 * toString().replaceAll("[AEIOU]", "").length();
    }

    public String toString() {
        return tiles.toString();
    }
}
