package labgrade.runtime;

/** Replaces a missing type in a field or a signature. It is an exception so that it is also valid after `throws`. */
public final class Missing extends RuntimeException {

  private static final long serialVersionUID = 1;

  private Missing() {}
}
