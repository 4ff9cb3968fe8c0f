/*
 * CMPS 134, Programming Assignment 5
 * Author: Course Staff
 * Collaborators: none
 * Known flaws: none
 */

/** Plays a dice game in two phases, and reports the three rolls that matter. */
public class DiceGame {

    private final PairOfDice dice = new PairOfDice();
    private int rolls = 0;

    /** Plays one game. */
    public static void main(String[] args) {
        DiceGame game = new DiceGame();
        game.playPhaseOne();
        game.playPhaseTwo();
    }

    /** Rolls until sums of both 7 and 11 have come up, reporting the first of each. */
    private void playPhaseOne() {
        do {
            roll();
        } while (dice.getSum() != 7 && dice.getSum() != 11);
        report();

        int missingSum = dice.getSum() == 7 ? 11 : 7;
        do {
            roll();
        } while (dice.getSum() != missingSum);
        report();
    }

    /** Rolls until the result that ended phase 1 comes up again, and reports it. */
    private void playPhaseTwo() {
        int first = dice.getDie1();
        int second = dice.getDie2();
        do {
            roll();
        } while (!isEquivalentTo(first, second));
        report();
    }

    /** Tells whether the dice show these two faces, in either order. */
    private boolean isEquivalentTo(int first, int second) {
        boolean identical = dice.getDie1() == first && dice.getDie2() == second;
        boolean reversed = dice.getDie1() == second && dice.getDie2() == first;
        return identical || reversed;
    }

    /** Rolls the dice, and counts the roll. */
    private void roll() {
        dice.roll();
        rolls++;
    }

    /** Prints the number and the result of the latest roll. */
    private void report() {
        System.out.println("Dice roll " + rolls + ": " + dice);
    }
}
