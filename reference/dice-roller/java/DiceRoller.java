import java.util.Arrays;
import java.util.Scanner;

/** A game in which the player rolls five dice, and may roll some again twice. */
public class DiceRoller {

    private static final int DICE = 5;
    private static final int SIDES = 6;
    private static final int MAX_ROLLS = 3;

    private final Scanner keyboard = new Scanner(System.in);

    /** Plays turns until the player wants to stop. */
    public void playGame() {
        do {
            playTurn();
        } while (Boolean.parseBoolean(ask("Take another turn (true/false)? ")));
    }

    /** Rolls all the dice, and then as many as the player asks for. */
    private void playTurn() {
        int count = DICE;
        int rolls = 1;
        while (count > 0) {
            roll(count);
            if (rolls < MAX_ROLLS) {
                count = askHowMany();
            } else {
                count = 0;
            }
            rolls++;
        }
    }

    /** Rolls this many dice, and prints them. */
    private void roll(int count) {
        int[] faces = new int[count];
        for (int i = 0; i < count; i++) {
            faces[i] = (int) (Math.random() * SIDES) + 1;
        }
        System.out.println(Arrays.toString(faces));
    }

    /** Asks how many dice to roll again. */
    private int askHowMany() {
        return Integer.parseInt(ask("How many dice will you roll again (0-5)? "));
    }

    /** Prints a question, and returns the player's answer. */
    private String ask(String question) {
        System.out.print(question);
        return keyboard.nextLine().trim();
    }
}
