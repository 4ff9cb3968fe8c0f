import java.util.Scanner;

public class Teller {
    // Serves one customer.
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Account savings = new Account(Kind.SAVINGS);
        savings.deposit(Integer.valueOf(args[0]));
        System.out.println("Withdraw how much?");
        boolean paid = savings.withdraw(Integer.parseInt(in.nextLine()));
        System.out.printf("%sBalance: %d%n", paid ? "" : "Not enough money.\n", savings.getBalance());
    }
}
