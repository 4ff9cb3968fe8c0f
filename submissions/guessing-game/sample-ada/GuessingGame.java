// An invented submission, by Ada Sample.
import java.util.Random;
import java.util.Scanner;

public class GuessingGame {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        System.out.print("What is your name? ");
        String name = in.nextLine();
        System.out.println("Hello, " + name + "! I will say higher or lower after each guess.");
        String answer = "yes";
        while (answer.equals("yes")) {
            int secret = random.nextInt(100) + 1;
            int guess = 0;
            int used = 0;
            while (guess != secret && used < 7) {
                used++;
                System.out.print("Guess " + used + " of 7: ");
                guess = in.nextInt();
                if (guess < secret) {
                    System.out.println("Higher!");
                } else if (guess > secret) {
                    System.out.println("Lower!");
                }
            }
            if (guess == secret) {
                System.out.println("You got it in " + used + " tries, " + name + ".");
            } else {
                System.out.println("Out of tries. The correct number was " + secret + ".");
            }
            System.out.print("Another round? (yes/no) ");
            answer = in.next();
        }
    }
}
