/** The kinds of account that the bank offers. */
public enum Kind {
    // BEGIN SOLUTION
    CHECKING, SAVINGS
    // STARTER: // TODO: list the kinds.
    // END SOLUTION
}
