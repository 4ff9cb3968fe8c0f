package labs.lab18;

/**
 * A game of Math Dice that finds its own solution.
 *
 * @author Course Staff
 * @version 1.0
 */
public class MathDice {

    private Die[] target;
    private Die[] scoring;
    private Operator[] result;

    /**
     * Makes the standard game, with two target dice and three scoring dice.
     */
    public MathDice() {
        // BEGIN SOLUTION
        this(2, 3);
        // STARTER: // TODO: set up the standard game.
        // END SOLUTION
    }

    /**
     * Makes a game of any size.
     *
     * @param nTarget how many twelve-sided target dice it has
     * @param nScoring how many six-sided scoring dice it has
     */
    public MathDice(int nTarget, int nScoring) {
        // BEGIN SOLUTION
        target = new Die[nTarget];
        for (int i = 0; i < nTarget; i++) {
            target[i] = new RegularDie(12);
        }
        scoring = new Die[nScoring];
        for (int i = 0; i < nScoring; i++) {
            scoring[i] = new RegularDie();
        }
        // STARTER: // TODO: make the dice.
        // END SOLUTION
    }

    /**
     * Rolls all the dice, and looks for a solution.
     */
    public void play() {
        // BEGIN SOLUTION
        int product = 1;
        for (Die die : target) {
            product *= die.roll();
        }
        for (Die die : scoring) {
            die.roll();
        }
        result = new Operator[scoring.length - 1];
        if (!solve(product, 0)) {
            result = null;
        }
        // STARTER: // TODO: roll the dice, make room for the result, and solve.
        // END SOLUTION
    }

    /**
     * Tries every way to fill in the rest of the result.
     *
     * @param product the product of the target dice
     * @param index the first operator that has not been chosen yet
     * @return whether the result now holds a solution
     */
    private boolean solve(int product, int index) {
        // BEGIN SOLUTION
        if (index == result.length) {
            int total = scoring[0].value();
            for (int i = 0; i < result.length; i++) {
                total = result[i].evaluate(total, scoring[i + 1].value());
            }
            return total == product;
        }
        for (Operator oper : Operator.values()) {
            result[index] = oper;
            if (solve(product, index + 1)) {
                return true;
            }
        }
        return false;
        // STARTER: // TODO: write the base case and the recursive case.
        // STARTER: return false;
        // END SOLUTION
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Target dice:\n");
        for (Die die : target) {
            text.append("  ").append(die.value());
        }
        text.append("\nScoring dice:\n");
        for (Die die : scoring) {
            text.append("  ").append(die.value());
        }
        if (result != null) {
            text.append("\nResult:\n");
            for (Operator oper : result) {
                text.append("  ").append(oper);
            }
        }
        return text.append("\n").toString();
    }
}
