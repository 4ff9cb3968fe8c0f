package labgrade.driver;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import labgrade.json.Json;

/** Describes what a case threw as a `TestFailure`. */
record TestFailures(ExceptionClassifier classifier, String suite) {
  private static final int MAX_CAUSES = 10;
  private static final int MAX_CHARACTERS = 2000;
  /** AssertJ puts the stack of an unexpected exception in its message. */
  private static final Pattern FRAME = Pattern.compile(
    "(?m)\\n[ \\t]*+(at [^\\s(]++\\([^()\\n]*+\\)|\\.\\.\\. ?\\(?\\d++ (more|remaining lines)).*+$"
  );
  /** `assertAll` names the class of each failure. */
  private static final Pattern ASSERTION_CLASS = Pattern.compile(
    "(org\\.opentest4j\\.AssertionFailedError|java\\.lang\\.AssertionError): "
  );

  Object describe(Throwable outermost) {
    List<Throwable> causes = new ArrayList<>();
    for (Throwable cause = outermost; cause != null && causes.size() < MAX_CAUSES; cause = cause.getCause()) {
      boolean wraps = cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError;
      if (!wraps || !causes.isEmpty() || cause.getCause() == null) causes.add(cause);
    }
    Throwable thrown = causes.get(0);
    String message = clean(ExceptionClassifier.messageOf(thrown));
    // JUnit 4 reports the wrong exception, and both report a timeout, with something other than an assertion's error.
    boolean isAssertion =
      thrown instanceof AssertionError ||
      message.startsWith("Unexpected exception, expected<") ||
      message.matches(".* timed out after \\d+ \\w+");
    if (isAssertion && message.isBlank()) message = assertionOf(thrown) + " failed.";
    Map<String, Object> failure = Json.object(
      "type",
      isAssertion ? null : thrown.getClass().getSimpleName(),
      "message",
      message
    );
    failure.putAll(
      Json.object("expected", comparedIn(thrown, "getExpected"), "actual", comparedIn(thrown, "getActual"))
    );
    causes.addAll(List.of(thrown.getSuppressed()));
    for (Throwable cause : causes) {
      Json.object("place", classifier.placeOf(cause), "suiteLine", suiteLineOf(cause)).forEach(failure::putIfAbsent);
    }
    return failure;
  }

  private Integer suiteLineOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (
        classifier.program().sourceOf(frame.getClassName()).equals(suite) && frame.getLineNumber() > 0
      ) return frame.getLineNumber();
    }
    return null;
  }

  /** The method of JUnit that the suite called, for the assertions that have no message of their own. */
  private static String assertionOf(Throwable thrown) {
    String name = "An assertion";
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (!Frameworks.shares(frame.getClassName())) break;
      name = frame.getMethodName().equals("fail") ? "An assertion" : frame.getMethodName();
    }
    return name;
  }

  /** opentest4j's errors and JUnit 4's `ComparisonFailure` have the same getters, but no type in common. */
  private static String comparedIn(Throwable thrown, String getter) {
    if (!Frameworks.shares(thrown.getClass().getName())) return null;
    try {
      Object value = thrown.getClass().getMethod(getter).invoke(thrown);
      if (value != null && !(value instanceof String)) {
        // An array's own text is only its type and hash, and the message already has its items.
        if (value.getClass().getMethod("getType").invoke(value) instanceof Class<?> type && type.isArray()) return null;
        value = value.getClass().getMethod("getStringRepresentation").invoke(value);
      }
      return value == null ? null : cut(value.toString());
    } catch (ReflectiveOperationException comparesNothing) {
      return null;
    }
  }

  private static String clean(String message) {
    String head = message.substring(0, Math.min(message.length(), 50 * MAX_CHARACTERS));
    return cut(ASSERTION_CLASS.matcher(FRAME.matcher(head).replaceAll("")).replaceAll("").strip());
  }

  private static String cut(String text) {
    return text.substring(0, Math.min(text.length(), MAX_CHARACTERS));
  }
}
