package labgrade.linter;

import java.lang.reflect.Method;
import java.util.List;

/** Calls Checkstyle through reflection, so that our code compiles without it and works with any version. */
final class Api {

  private Api() {}

  static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName("com.puppycrawl.tools.checkstyle." + name);
  }

  /** `names` holds the method's name, and any that it had in older versions, with `|` between them. */
  static Object call(Object target, String names, Object... arguments) throws ReflectiveOperationException {
    Method[] methods = target.getClass().getMethods();
    for (String name : List.of(names.split("\\|"))) {
      for (Method method : methods) {
        if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
          return method.invoke(target, arguments);
        }
      }
    }
    throw new NoSuchMethodException(names);
  }
}
