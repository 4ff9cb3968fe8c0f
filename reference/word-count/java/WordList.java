import java.util.ArrayList;
import java.util.List;

/** Counts words in a linked list, which it keeps in alphabetical order. */
public class WordList {

    private static class Node {
        String word;
        int count;
        Node next;

        Node(String word, Node next) {
            this.word = word;
            this.next = next;
        }
    }

    /** This node holds no word. The first word's node comes after it. */
    private final Node front = new Node("", null);

    /** Counts the word once more. */
    public void add(String word) {
        // BEGIN SOLUTION
        Node node = front;
        while (node.next != null && node.next.word.compareTo(word) <= 0) {
            node = node.next;
        }
        if (!node.word.equals(word)) {
            node.next = new Node(word, node.next);
            node = node.next;
        }
        node.count++;
        // STARTER: // TODO: find the word's node, or link in a new one.
        // END SOLUTION
    }

    /** Returns every word with its count, in alphabetical order. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        // BEGIN SOLUTION
        for (Node node = front.next; node != null; node = node.next) {
            entries.add(new Entry(node.word, node.count));
        }
        // STARTER: // TODO: add an entry for each node.
        // END SOLUTION
        return entries;
    }

    /** Returns the most common word. Of several, it returns the first in the alphabet. */
    public Entry mostCommon() {
        // BEGIN SOLUTION
        if (front.next == null) {
            throw new IllegalStateException("The list is empty.");
        }
        Node best = front;
        for (Node node = front.next; node != null; node = node.next) {
            if (node.count > best.count) {
                best = node;
            }
        }
        return new Entry(best.word, best.count);
        // STARTER: return null; // TODO
        // END SOLUTION
    }
}
