package labs.lab18;

import java.util.Arrays;
import java.util.Collection;

/**
 * A die with any values.
 *
 * @author Cleo Sample
 * @version 1
 */
public class SpecialDie extends Die {

    private final int[] values;

    /** Copies an array. */
    public SpecialDie(int[] values) {
        this.values = Arrays.copyOf(values, values.length);
    }

    /** Copies a collection. */
    public SpecialDie(Collection<Integer> values) {
        this(values.stream().mapToInt(Integer::intValue).toArray());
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
