package labgrade.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import labgrade.json.Json;
import labgrade.runtime.Terminal;

/** Collects what a step prints, and where in that it reads a line. */
final class StepOutput {

  private final Terminal terminal;
  private final StringBuilder printed = new StringBuilder();
  private List<Integer> reads = new ArrayList<>();
  private int position;

  StepOutput(Terminal terminal) {
    this.terminal = terminal;
  }

  synchronized void noteRead() {
    catchUp();
    reads.add(printed.length());
  }

  /** The `printed` and `reads` of `model/run.ts`, since the last call. */
  synchronized Map<String, Object> take() {
    catchUp();
    Map<String, Object> taken = Json.object("printed", printed.toString(), "reads", reads.isEmpty() ? null : reads);
    printed.setLength(0);
    reads = new ArrayList<>();
    return taken;
  }

  private void catchUp() {
    printed.append(terminal.printedSince(position));
    position = terminal.position();
  }
}
