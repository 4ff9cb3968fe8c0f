package labgrade.driver;

/** A step names a class or member that isn't there, or doesn't take its arguments. The message is a sentence. */
final class MissingNameException extends RuntimeException {

  private static final long serialVersionUID = 1;

  MissingNameException(String message) {
    super(message, null, false, false);
  }
}
