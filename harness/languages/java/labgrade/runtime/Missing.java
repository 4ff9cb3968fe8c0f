package labgrade.runtime;

/** Takes the place of a type that is missing from a field or a signature. It is an exception to suit `throws`. */
public final class Missing extends RuntimeException {

  private static final long serialVersionUID = 1;

  private Missing() {}
}
