package labgrade.driver;

import java.util.List;
import java.util.function.Consumer;

/** What the driver needs of JUnit. The driver must compile without JUnit, so this is implemented in `../../junit`. */
public interface TestPlatform {
  void warmUp();

  List<TestOutcome> list(List<Class<?>> classes);

  /** Stops at the first failure unless it `goesOn`. Reports nothing of a case that the suite doesn't have. */
  void run(List<Class<?>> classes, List<String> ids, boolean goesOn, Consumer<TestOutcome> report);
}
