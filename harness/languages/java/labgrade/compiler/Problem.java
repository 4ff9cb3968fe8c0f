package labgrade.compiler;

import java.util.regex.Pattern;
import labgrade.json.Json;

/** One of javac's errors. `code` is its key, such as `compiler.err.cant.resolve`. */
record Problem(Source source, int position, int line, String code, String fullMessage) {
  private static final int MAX_MESSAGE_CHARACTERS = 500;

  /** On one line, and with simple names, as the `javac` command gives them. */
  String message() {
    String message = fullMessage
      .replace(Helpers.RENAMED, "")
      .replaceAll("\\R\\s*location:.*", "")
      .replaceFirst("\\R\\s*symbol:\\s*", ": ")
      .replaceAll("\\s*\\R\\s*", "; ")
      .replaceAll("\\bjava\\.(lang|util|io)\\.(?=[A-Z])", "")
      .replaceAll(" +", " ");
    return message.substring(0, Math.min(message.length(), MAX_MESSAGE_CHARACTERS));
  }

  boolean is(String key) {
    return code.startsWith("compiler.err." + key);
  }

  boolean isUnresolved() {
    return is("cant.resolve") || is("doesnt.exist");
  }

  /** Whether the error is that there is no such class. */
  boolean misses(String name) {
    return (
      isUnresolved() &&
      Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
        .matcher(message())
        .find()
    );
  }

  /** Whether the error is of an unknown name that starts with a capital, as a class's does. */
  boolean missesAType() {
    return is("cant.resolve") && message().matches("cannot find symbol: (class|variable) \\p{Lu}.*");
  }

  boolean isAtLineWith(String name) {
    int end = source.text.indexOf('\n', Math.max(0, position));
    String code = source
      .maskedSource()
      .code.substring(source.text.lastIndexOf('\n', position - 1) + 1, end < 0 ? source.text.length() : end);
    return Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
      .matcher(code)
      .find();
  }

  Object finding() {
    return Json.object("file", source.name, "line", line, "message", message());
  }
}
