package labs.lab18;

import java.util.Random;

/**
 * A die with any number of sides, and any values on them.
 *
 * @author Course Staff
 * @version 1.0
 */
// BEGIN SOLUTION
public abstract class Die implements Comparable<Die> {
// STARTER: public abstract class Die {
// END SOLUTION

    private static final Random RANDOM = new Random();

    /** The side that is on top, counting from 0. */
    protected int index;

    /**
     * Makes the rolls of all dice repeatable, for testing.
     *
     * @param seed the seed of the shared generator
     */
    public static void test(long seed) {
        RANDOM.setSeed(seed);
    }

    /**
     * Puts a random side on top.
     *
     * @return the value of that side
     */
    public int roll() {
        index = RANDOM.nextInt(sides());
        return value();
    }

    /**
     * Counts the sides.
     *
     * @return how many sides this die has
     */
    public abstract int sides();

    /**
     * Reads the die.
     *
     * @return the value of the side on top
     */
    public abstract int value();

    // BEGIN SOLUTION
    @Override
    public int compareTo(Die other) {
        return Integer.compare(value(), other.value());
    }

    @Override
    public boolean equals(Object other) {
        return other != null
                && getClass() == other.getClass()
                && index == ((Die) other).index;
    }

    @Override
    public String toString() {
        return String.format("%s with %d sides (value: %d)",
                getClass().getSimpleName(), sides(), value());
    }
    // STARTER: // TODO: write compareTo, equals and toString.
    // END SOLUTION
}
