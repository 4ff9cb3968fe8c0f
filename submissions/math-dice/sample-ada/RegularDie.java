package labs.lab18;

/**
 * A die numbered from 1.
 *
 * @author Ada Sample
 * @version 1
 */
public class RegularDie extends Die {

    private static final int MOST_SIDES = 100;

    private int sides = 6;

    /** Keeps the usual six sides. */
    public RegularDie() {
    }

    /** Takes the number of sides. */
    public RegularDie(int sides) {
        if (sides >= 2 && sides <= MOST_SIDES) {
            this.sides = sides;
        } else {
            throw new IllegalArgumentException();
        }
    }

    @Override
    public int sides() {
        return sides;
    }

    @Override
    public int value() {
        return 1 + index;
    }
}
