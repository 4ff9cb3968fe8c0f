import java.util.Scanner;

/** Opens a savings account with the amount in its argument, and makes one withdrawal. */
public class Teller {

    public static void main(String[] args) {
        Account account = new Account(Kind.SAVINGS);
        account.deposit(Integer.parseInt(args[0]));

        System.out.print("Withdraw how much? ");
        int amount = new Scanner(System.in).nextInt();
        if (!account.withdraw(amount)) {
            System.out.println("Not enough money.");
        }
        System.out.println("Balance: " + account.getBalance());
    }
}
