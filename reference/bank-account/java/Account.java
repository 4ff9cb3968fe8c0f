/** A bank account, which holds whole dollars. */
public class Account {

    // BEGIN SOLUTION
    private final Kind kind;
    private int balance;

    /** Opens an empty account. */
    public Account(Kind kind) {
        this.kind = kind;
    }

    /** Returns the kind that it was opened as. */
    public Kind getKind() {
        return kind;
    }

    /** Returns how much it holds, which is negative when it is overdrawn. */
    public int getBalance() {
        return balance;
    }

    /** Pays money in. */
    public void deposit(int amount) {
        requirePositive(amount);
        balance += amount;
    }

    /** Takes money out if the account allows it, and tells whether it did. */
    public boolean withdraw(int amount) {
        requirePositive(amount);
        int overdraft = kind == Kind.CHECKING ? 100 : 0;
        if (amount > balance + overdraft) {
            return false;
        }
        balance -= amount;
        return true;
    }
    // STARTER: // TODO: write the attributes, the constructor and the methods.
    // END SOLUTION

    /** Throws unless the amount is more than zero. */
    private static void requirePositive(int amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("An amount must be positive.");
        }
    }
}
