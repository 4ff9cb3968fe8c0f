package labgrade.driver;

/** `thrown` is null unless the case failed. */
public record TestOutcome(TestCase test, String status, Throwable thrown) {}
