package labgrade.runtime;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;

/** Makes reflection describe the student's classes as they were written, without `Identity` or the stand-ins' names. */
public final class Reflection {

  /** The methods of `Class` whose results can show our rewriting. */
  public static final Set<String> REVEALING = Set.of(
    "getSuperclass",
    "getGenericSuperclass",
    "getAnnotatedSuperclass",
    "getMethod",
    "getMethods",
    "getName",
    "getTypeName",
    "getCanonicalName"
  );

  private static final Map<String, String> NAMES = Map.of(
    "labgrade.runtime.Random",
    "java.util.Random",
    "labgrade.runtime.SplittableRandom",
    "java.util.SplittableRandom",
    "labgrade.runtime.ThreadLocalRandom",
    "java.util.concurrent.ThreadLocalRandom",
    "labgrade.runtime.SecureRandom",
    "java.security.SecureRandom",
    "labgrade.runtime.Console",
    "java.io.Console"
  );

  private Reflection() {}

  /** Corrects the result of any method. */
  public static Object asWritten(Method method, Object result) {
    return method.getDeclaringClass() == Class.class && REVEALING.contains(method.getName())
      ? asWritten(result)
      : result;
  }

  /** Corrects the result of one of the revealing methods. */
  @SuppressWarnings("unchecked")
  public static <T> T asWritten(T result) {
    if (result == Identity.class) return (T) Object.class;
    if (result instanceof String name) return (T) NAMES.getOrDefault(name, name);
    if (result instanceof AnnotatedType type && type.getType() == Identity.class) {
      return (T) Identity.class.getAnnotatedSuperclass();
    }
    if (result instanceof Method[] methods) {
      for (int i = 0; i < methods.length; i++) methods[i] = asWritten(methods[i]);
    }
    if (result instanceof Method method && method.getDeclaringClass() == Identity.class) {
      for (Method original : Object.class.getMethods()) {
        if (original.getName().equals(method.getName())) return (T) original;
      }
    }
    return result;
  }
}
