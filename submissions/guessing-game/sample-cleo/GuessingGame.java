// An invented submission, by Cleo Sample.
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = new Random().nextInt(100);
        for (int i = 0; i < 7; i++) {
            System.out.println("Enter a guess from 1 to 100");
            int guess = in.nextInt();
            if (guess == secret) {
                System.out.println("Correct! That took " + i + " guesses.");
                return;
            }
            System.out.println(guess > secret ? "Your guess is too high" : "Your guess is too low");
        }
        System.out.println("Game over");
    }
}
