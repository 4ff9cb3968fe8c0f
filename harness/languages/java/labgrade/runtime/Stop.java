package labgrade.runtime;

import java.util.Map;
import labgrade.json.Json;

/** Unwinds the student's code once its run has an ending. As an `Error`, it gets past `catch (Exception e)`. */
public final class Stop extends Error {

  private static final long serialVersionUID = 1;

  public final transient Map<String, Object> ending;

  Stop(Map<String, Object> ending) {
    super(null, null, false, true);
    this.ending = ending;
  }

  /** Takes the place of code that did not compile. It never returns, so it can claim any type. */
  public static <T> T blocked(String file, int line, String message) {
    throw RunContext.endCurrent(
      "kind",
      "blocked",
      "finding",
      Json.object("file", file, "line", line, "message", message)
    );
  }

  /** Replaces code that the harness doesn't support. */
  public static <T> T unsupported(String what) {
    throw RunContext.endCurrent("kind", "unsupported", "what", what);
  }

  public static Stop overLimit(String limit) {
    return RunContext.endCurrent("kind", "overLimit", "limit", limit);
  }

  public static void exit(int code) {
    throw RunContext.endCurrent("kind", "exited", "code", code);
  }
}
