package labgrade.driver;

import java.util.List;
import java.util.function.Consumer;

/** What the driver needs of JUnit. The driver must compile without JUnit, so this is implemented in `../../junit`. */
public interface TestPlatform {
  void warmUp();

  List<TestOutcome> list(List<Class<?>> classes);

  /** Reports nothing after the first failure, and nothing of a case that the suite doesn't have. */
  void run(List<Class<?>> classes, List<String> ids, Consumer<TestOutcome> report);
}
