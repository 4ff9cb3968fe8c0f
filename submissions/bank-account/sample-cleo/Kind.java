public enum Kind {
    CHECKING,
    SAVINGS
}
