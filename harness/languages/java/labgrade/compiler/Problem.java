package labgrade.compiler;

import java.util.regex.Pattern;
import labgrade.json.Json;

/** One of javac's errors. `code` is its key, such as `compiler.err.cant.resolve`. */
record Problem(Source source, int position, int line, String code, String fullMessage) {
  private static final int MAX_MESSAGE_CHARACTERS = 500;

  /** On one line, and with simple names, as the `javac` command gives them. */
  String message() {
    String message = fullMessage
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

  Object finding() {
    return Json.object("file", source.name, "line", line, "message", message());
  }
}
