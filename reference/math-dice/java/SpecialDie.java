package labs.lab18;

import java.util.Collection;

/**
 * A die with chosen values on its sides.
 *
 * @author Course Staff
 * @version 1.0
 */
public class SpecialDie extends Die {

    private int[] values;

    /**
     * Makes a die from a copy of an array.
     *
     * @param values the value of each side, in order
     */
    public SpecialDie(int[] values) {
        this.values = values.clone();
    }

    /**
     * Makes a die from a copy of a collection.
     *
     * @param values the value of each side, in order
     */
    public SpecialDie(Collection<Integer> values) {
        this.values = new int[values.size()];
        int side = 0;
        for (int value : values) {
            this.values[side] = value;
            side++;
        }
    }

    @Override
    public int sides() {
        return values.length;
    }

    @Override
    public int value() {
        return values[index];
    }
}
