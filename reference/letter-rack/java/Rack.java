/** A player's letter tiles in a word game. */
public class Rack {

    private String letters = "";

    /** Adds a tile at the end. A rack holds seven at most. */
    public void add(char letter) {
        // BEGIN SOLUTION
        if (letters.length() >= 7) {
            throw new IllegalStateException("The rack is full.");
        }
        letters += letter;
        // STARTER: // TODO
        // END SOLUTION
    }

    /** Takes out the first tile with this letter, and tells whether there was one. */
    public boolean remove(char letter) {
        // BEGIN SOLUTION
        int place = letters.indexOf(letter);
        if (place < 0) {
            return false;
        }
        letters = letters.substring(0, place) + letters.substring(place + 1);
        return true;
        // STARTER: return false; // TODO
        // END SOLUTION
    }

    /** Returns 1 point for each vowel, and 3 for each other letter. */
    public int score() {
        int points = 0;
        // BEGIN SOLUTION
        for (char letter : letters.toCharArray()) {
            points += "AEIOU".indexOf(letter) < 0 ? 3 : 1;
        }
        // STARTER: // TODO
        // END SOLUTION
        return points;
    }

    @Override
    public String toString() {
        return letters;
    }
}
