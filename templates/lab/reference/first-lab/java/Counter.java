/** Counts clicks, up to a limit. */
public class Counter {

    // BEGIN SOLUTION
    private final int limit;
    private int count;

    /** Starts at 0. */
    public Counter(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("The limit must be at least 1.");
        }
        this.limit = limit;
    }

    /** Adds 1, unless the count has reached the limit. */
    public void click() {
        if (count < limit) {
            count++;
        }
    }

    /** Returns the count. */
    public int value() {
        return count;
    }
    // STARTER: // TODO: write the attributes, the constructor and the methods.
    // END SOLUTION
}
