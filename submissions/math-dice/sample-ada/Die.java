package labs.lab18;

import java.util.Random;

/**
 * The parent of all dice.
 *
 * @author Ada Sample
 * @version 1
 */
public abstract class Die implements Comparable<Die> {

    private static final Random RANDOM = new Random();

    protected int index;

    /** Seeds the generator. */
    public static void test(long seed) {
        RANDOM.setSeed(seed);
    }

    /** Rolls the die. */
    public int roll() {
        index = RANDOM.nextInt(sides());
        return value();
    }

    /** Gets the number of sides. */
    public abstract int sides();

    /** Gets the value on top. */
    public abstract int value();

    /** Compares by value. */
    public int compareTo(Die that) {
        return this.value() - that.value();
    }

    /** Compares by class and index. */
    public boolean equals(Object that) {
        if (that instanceof Die && that.getClass().equals(getClass())) {
            return index == ((Die) that).index;
        }
        return false;
    }

    /** Describes the die. */
    public String toString() {
        return getClass().getSimpleName() + " with " + sides()
            + " sides (value: " + value() + ")";
    }
}
