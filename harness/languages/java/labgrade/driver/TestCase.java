package labgrade.driver;

import java.lang.reflect.Method;

/** See `TestResult` in `model/suite.ts`. `method` is null where a runner's test is not a method. */
public record TestCase(String id, String title, String name, Method method) {}
