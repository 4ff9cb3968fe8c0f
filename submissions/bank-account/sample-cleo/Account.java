// Cleo Sample
public class Account {
    private Kind kind;
    private int dollars = 0;

    public Account(Kind kind) {
        this.kind = kind;
    }

    // Which kind this is.
    public Kind getKind() {
        return kind;
    }

    // How much is in it.
    public int getBalance() {
        return dollars;
    }

    // Puts money in.
    public void deposit(int amount) {
        if (amount < 1) throw new IllegalArgumentException();
        dollars = dollars + amount;
    }

    // Takes money out, if there is enough.
    public boolean withdraw(int amount) {
        if (amount < 1) throw new IllegalArgumentException();
        int lowest = kind == Kind.SAVINGS ? 0 : -100;
        boolean allowed = dollars - amount > lowest;
        if (allowed) dollars = dollars - amount;
        return allowed;
    }
}
