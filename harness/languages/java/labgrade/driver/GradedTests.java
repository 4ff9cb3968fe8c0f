package labgrade.driver;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import labgrade.json.Json;

/** Reads `@GradedTest` by its simple name, since Gradescope, JGrade and many courses each have their own. */
final class GradedTests {

  private GradedTests() {}

  /** The `graded` of a `TestResult`, or null. */
  static Object of(Method test) throws ReflectiveOperationException {
    for (Annotation annotation : test == null ? new Annotation[0] : test.getAnnotations()) {
      if (!annotation.annotationType().getSimpleName().equals("GradedTest")) continue;
      Map<String, Object> values = new HashMap<>();
      for (Method key : annotation.annotationType().getDeclaredMethods()) {
        key.setAccessible(true);
        if (key.getParameterCount() == 0) values.put(key.getName(), key.invoke(annotation));
      }
      if (!(values.getOrDefault("max_score", values.get("points")) instanceof Number points)) continue;
      boolean hidden = !String.valueOf(values.getOrDefault("visibility", "visible")).equalsIgnoreCase("visible");
      String name = String.valueOf(values.getOrDefault("name", ""));
      return Json.object(
        "name",
        name.isEmpty() || name.equals("Unnamed test") ? null : name,
        "points",
        points,
        "hidden",
        hidden
      );
    }
    return null;
  }
}
