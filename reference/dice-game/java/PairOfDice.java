/** Two six-sided dice that are rolled together. */
public class PairOfDice {

    private final Die first = new Die();
    private final Die second = new Die();

    /** Rolls the first die, and then the second. */
    public void roll() {
        first.roll();
        second.roll();
    }

    /** Returns the face of the first die. */
    public int getDie1() {
        return first.getFaceValue();
    }

    /** Returns the face of the second die. */
    public int getDie2() {
        return second.getFaceValue();
    }

    /** Returns the sum of the two faces. */
    public int getSum() {
        return getDie1() + getDie2();
    }

    /** Returns both faces in brackets, such as [[3][5]]. */
    @Override
    public String toString() {
        return "[" + first + second + "]";
    }
}
