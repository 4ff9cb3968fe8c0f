/** An example of a client of PairOfDice. */
public class DiceApp {

    /** Rolls a pair of dice three times, and prints what comes up. */
    public static void main(String[] args) {
        PairOfDice dice = new PairOfDice();
        for (int i = 0; i < 3; i++) {
            dice.roll();
            System.out.println(dice + " is " + dice.getDie1() + " + "
                    + dice.getDie2() + " = " + dice.getSum());
        }
    }
}
