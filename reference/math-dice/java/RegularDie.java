package labs.lab18;

/**
 * A die whose sides are numbered from 1.
 *
 * @author Course Staff
 * @version 1.0
 */
public class RegularDie extends Die {

    private int sides;

    /**
     * Makes a six-sided die.
     */
    public RegularDie() {
        this(6);
    }

    /**
     * Makes a die of any size from 2 to 100.
     *
     * @param sides how many sides it has
     * @throws IllegalArgumentException if that is too few or too many
     */
    public RegularDie(int sides) {
        if (sides < 2 || sides > 100) {
            throw new IllegalArgumentException("A die has 2 to 100 sides.");
        }
        this.sides = sides;
    }

    @Override
    public int sides() {
        return sides;
    }

    @Override
    public int value() {
        return index + 1;
    }
}
