import java.util.Random;

/** A six-sided die. */
public class Die {

    private static final Random RANDOM = new Random();

    private int face = 1;

    /** Rolls the die, and returns the face that comes up. */
    public int roll() {
        face = RANDOM.nextInt(6) + 1;
        return face;
    }

    /** Returns the face on top, which is 1 until the die is rolled. */
    public int getFaceValue() {
        return face;
    }

    /** Returns the face in brackets, such as [4]. */
    @Override
    public String toString() {
        return "[" + face + "]";
    }
}
