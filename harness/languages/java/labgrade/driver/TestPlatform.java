package labgrade.driver;

import java.util.List;

/** What the driver needs of JUnit. The driver must compile without JUnit, so this is implemented in `../../junit`. */
public interface TestPlatform {
  void warmUp();

  List<TestOutcome> list(List<Class<?>> classes);

  /** Null if the suite has no such case. */
  TestOutcome run(List<Class<?>> classes, String id);
}
