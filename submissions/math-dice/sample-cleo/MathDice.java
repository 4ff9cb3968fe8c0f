package labs.lab18;

import java.util.Arrays;

/**
 * The game.
 *
 * @author Cleo Sample
 * @version 1
 */
public class MathDice {

    private Die[] target;
    private Die[] scoring;
    private Operator[] result;

    /** Sets up the standard game. */
    public MathDice() {
        this(2, 3);
    }

    /** Sets up any game. */
    public MathDice(int nTarget, int nScoring) {
        target = new Die[nTarget];
        scoring = new Die[nScoring];
        Arrays.setAll(target, i -> new RegularDie(12));
        Arrays.setAll(scoring, i -> new RegularDie());
    }

    /** Rolls and solves. */
    public void play() {
        int product = 1;
        for (int i = 0; i < target.length; i++) {
            target[i].roll();
            product = product * target[i].value();
        }
        for (int i = 0; i < scoring.length; i++) {
            scoring[i].roll();
        }
        result = new Operator[scoring.length - 1];
        result = solve(product, 0) ? result : null;
    }

    /** Chooses the operator at this index. */
    private boolean solve(int product, int index) {
        if (index >= result.length) {
            return total(index) == product;
        }
        for (Operator oper : Operator.values()) {
            result[index] = oper;
            if (oper != Operator.DIVIDE && solve(product, index + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Applies the first n operators. */
    private int total(int n) {
        int value = scoring[n].value();
        return n == 0 ? value : result[n - 1].evaluate(total(n - 1), value);
    }

    @Override
    public String toString() {
        String text = "Target dice:\n" + row(target)
            + "Scoring dice:\n" + row(scoring);
        return result == null ? text : text + "Result:\n" + row(result);
    }

    /** Makes one line of dice or operators. */
    private String row(Object[] items) {
        String line = "";
        for (Object item : items) {
            line += "  " + (item instanceof Die ? ((Die) item).value() : item);
        }
        return line + "\n";
    }
}
