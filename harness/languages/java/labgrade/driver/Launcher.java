package labgrade.driver;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import labgrade.json.Json;
import labgrade.runtime.RunContext;

/** Starts a program as the `java` command would. */
final class Launcher {

  /** From this release on, `main` need not be public or static, or take arguments. */
  private static final int FLEXIBLE_RELEASE = 25;

  private Launcher() {}

  static void launch(Loader loader, String name, List<String> args) throws Throwable {
    Class<?> type = loader.named(name);
    if (type == null || type.getClassLoader() != loader) {
      throw block(name, "There is no class called " + name + ".");
    }
    Method main = mainOf(type);
    if (main == null) throw block(name, name + " has no method public static void main(String[] args).");
    Object self = Modifier.isStatic(main.getModifiers()) ? null : Members.construct(type, List.of()).value();
    Object[] values = main.getParameterCount() == 0 ? new Object[0] : new Object[] { args.toArray(new String[0]) };
    Members.invoke(main, self, values);
  }

  private static Method mainOf(Class<?> type) {
    Method bare = null;
    for (Method method : Members.methodsOf(type, "main")) {
      int modifiers = method.getModifiers();
      if (method.getReturnType() != void.class) continue;
      boolean takesArgs = method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class;
      if (takesArgs && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) return method;
      if (Runtime.version().feature() < FLEXIBLE_RELEASE) continue;
      if (takesArgs) return method;
      if (method.getParameterCount() == 0) bare = method;
    }
    return bare;
  }

  private static Error block(String name, String message) {
    Object finding = Json.object("file", name + ".java", "message", message);
    return RunContext.endCurrent("kind", "blocked", "finding", finding);
  }
}
