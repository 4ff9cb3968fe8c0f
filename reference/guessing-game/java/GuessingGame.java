import java.util.Scanner;

/** A game in which the player has a few tries to guess a secret number. */
public class GuessingGame {

    // BEGIN SOLUTION
    private static final int HIGHEST = 100;
    private static final int TRIES = 7;
    // END SOLUTION
    private static final Scanner KEYBOARD = new Scanner(System.in);

    /** Plays games until the player wants to stop. */
    public static void main(String[] args) {
        // BEGIN SOLUTION
        do {
            play((int) (Math.random() * HIGHEST) + 1);
        } while (wantsAnother());
        // STARTER: // Draw a secret, and play a game with it.
        // END SOLUTION
    }

    /** Plays one game with this secret. */
    private static void play(int secret) {
        // BEGIN SOLUTION
        for (int tries = 1; tries <= TRIES; tries++) {
            int guess = readGuess();
            if (guess < secret) {
                System.out.println("Too low.");
            } else if (guess > secret) {
                System.out.println("Too high.");
            } else {
                System.out.println("Right! Guesses: " + tries);
                return;
            }
        }
        // STARTER: // Ask for guesses, and reply to each.
        // END SOLUTION
    }

    /** Asks for a guess, and returns it. */
    private static int readGuess() {
        System.out.print("Your guess? ");
        return Integer.parseInt(KEYBOARD.nextLine().trim());
    }

    /** Asks whether the player wants another game. */
    private static boolean wantsAnother() {
        System.out.print("Play again (y/n)? ");
        return KEYBOARD.nextLine().trim().toLowerCase().startsWith("y");
    }
}
