package labgrade.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import labgrade.json.Json;
import labgrade.runtime.RunContext;

/** Describes what the student's code throws, and decides whether it ends the run. */
record ExceptionClassifier(Program program, RunContext context) {
  private static final int MAX_CAUSES = 10;
  private static final int MAX_MESSAGE_CHARACTERS = 2000;
  /** This memory is released to make room for the last response, if the student's static fields fill the heap. */
  private static byte[] reserve = new byte[1 << 20];

  /** Whether the run is over. Exceeding a limit ends it, and never counts as an exception that a step expects. */
  boolean ends(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) reserve = null;
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < MAX_CAUSES && context.stop() == null; depth++) {
      String limit = limitOf(cause);
      Map<String, Object> libraryFault = limit == null ? LibraryFaults.endingOf(cause) : null;
      if (libraryFault != null) {
        context.end(libraryFault);
      } else if (limit != null) {
        context.end(Json.object("kind", "overLimit", "limit", limit, "place", placeOf(cause)));
      } else if (cause.getClass().getName().equals("java.awt.HeadlessException")) {
        context.end(Json.object("kind", "unsupported", "what", "a window"));
      } else {
        cause = cause.getCause();
      }
    }
    return context.stop() != null;
  }

  Object describe(Throwable thrown) {
    List<String> types = new ArrayList<>();
    for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
      if (!type.isAnonymousClass()) types.add(type.getSimpleName());
    }
    // A static initialiser's failure has no message or line of its own.
    boolean wraps = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
    Throwable cause = wraps ? thrown.getCause() : thrown;
    String message = wraps ? cause.toString() : messageOf(thrown);
    message = message.substring(0, Math.min(message.length(), MAX_MESSAGE_CHARACTERS));
    return Json.object("types", types, "message", message, "place", placeOf(cause));
  }

  /** The innermost frame in the student's own files, or null. */
  Object placeOf(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (program.owns(frame)) return Json.object(
        "file",
        program.sourceOf(frame.getClassName()),
        "line",
        frame.getLineNumber()
      );
    }
    return null;
  }

  private static String limitOf(Throwable thrown) {
    if (thrown instanceof StackOverflowError) return "stack";
    String message = messageOf(thrown);
    if (thrown instanceof OutOfMemoryError) return message.contains("native thread") ? "processes" : "memory";
    if (!(thrown instanceof IOException)) return null;
    if (message.contains("No space left on device") || message.contains("File too large")) return "disk";
    return message.startsWith("Cannot run program") && message.contains("temporarily unavailable") ? "processes" : null;
  }

  static String messageOf(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null ? "" : message;
    } catch (RuntimeException | StackOverflowError broken) {
      // The student's own exception may override `getMessage`.
      return "";
    }
  }
}
