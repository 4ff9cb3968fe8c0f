package labs.lab18;

/**
 * An arithmetic operator that can stand between two scoring dice.
 *
 * @author Course Staff
 * @version 1.0
 */
public enum Operator {
    PLUS, MINUS, TIMES, DIVIDE, POWER;

    /**
     * Applies this operator. DIVIDE drops any remainder, and POWER stops at
     * the limits of an int.
     *
     * @param x the left operand
     * @param y the right operand
     * @return the result
     */
    public int evaluate(int x, int y) {
        switch (this) {
            case PLUS:
                return x + y;
            case MINUS:
                return x - y;
            case TIMES:
                return x * y;
            case DIVIDE:
                return x / y;
            default:
                return (int) Math.pow(x, y);
        }
    }
}
