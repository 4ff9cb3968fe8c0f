import java.util.Scanner;

// Cleo Sample
public class DiceRoller {
    private int[] hand = new int[5];
    private Scanner in = new Scanner(System.in);

    public void play() {
        System.out.println("*** Welcome to Dice Roller ***");
        turn();
    }

    private void turn() {
        roll(1, 5);
        for (int round = 2; round <= 3; round++) {
            System.out.println("How many dice do you want to reroll? (0-5)");
            int howMany = in.nextInt();
            if (howMany > 0) {
                roll(round, howMany);
            }
        }
    }

    private void roll(int round, int howMany) {
        for (int i = 0; i < howMany; i++) {
            hand[i] = (int) Math.round(Math.random() * 5) + 1;
        }
        System.out.println("Roll #" + round);
        for (int i = 0; i < hand.length; i++) {
            System.out.println("Die " + (i + 1) + ": " + hand[i]);
        }
    }
}
