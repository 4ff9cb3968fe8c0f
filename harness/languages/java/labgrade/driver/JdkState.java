package labgrade.driver;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/**
 * The state that lives in the JDK, and that all runs of a driver therefore share. Code can use a JDK class only after
 * asking its class loader for it. Once it has asked for one that may keep state, the driver serves no further run.
 */
final class JdkState {

  /** Apart from the classes in `STATEFUL`, these keep no state but the defaults that `reset` puts back. */
  private static final Set<String> PLAIN_PACKAGES = Set.of(
    "java.io",
    "java.lang",
    "java.lang.annotation",
    "java.lang.constant",
    "java.lang.invoke",
    "java.lang.reflect",
    "java.lang.runtime",
    "java.math",
    "java.nio",
    "java.nio.charset",
    "java.nio.file",
    "java.nio.file.attribute",
    "java.text",
    "java.time",
    "java.time.chrono",
    "java.time.format",
    "java.time.temporal",
    "java.util",
    "java.util.concurrent.atomic",
    "java.util.concurrent.locks",
    "java.util.function",
    "java.util.random",
    "java.util.regex",
    "java.util.stream"
  );
  /** The starts of other names that keep no state. */
  private static final List<String> PLAIN = List.of(
    "java.lang.ThreadLocal",
    "java.util.concurrent.Concurrent",
    "java.util.concurrent.CopyOnWrite",
    "java.util.concurrent.TimeUnit",
    "java.util.concurrent.Callable"
  );
  private static final List<String> STATEFUL = List.of(
    "java.io.ObjectInputFilter",
    "java.lang.ClassLoader",
    "java.lang.Module",
    "java.lang.SecurityManager",
    "java.lang.System$",
    "java.lang.Thread",
    "java.util.ResourceBundle",
    "java.util.ServiceLoader",
    "java.util.Timer"
  );

  private static final Properties PROPERTIES = System.getProperties();
  private static Object savedProperties;
  private static volatile boolean spoilt;
  private static volatile boolean mayStartProcesses;

  private JdkState() {}

  static void prepare() throws Throwable {
    fixCollectionOrder();
    savedProperties = PROPERTIES.clone();
  }

  /** Notes that a run is about to get this class of the JDK, and returns it. */
  static Class<?> lend(Class<?> type) {
    String name = type.getName();
    if (type == Runtime.class || name.startsWith("java.lang.Process")) mayStartProcesses = true;
    if (Throwable.class.isAssignableFrom(type) || startsWithAny(name, PLAIN)) return type;
    if (!PLAIN_PACKAGES.contains(type.getPackageName()) || startsWithAny(name, STATEFUL)) spoilt = true;
    return type;
  }

  /** Notes that a run may leave state elsewhere that only a new process is free of. */
  static void spoil() {
    spoilt = true;
  }

  /** Puts back the defaults, and returns whether the JDK is then as a new process would have it. */
  static boolean reset() {
    // The JDK reads many properties only once, so putting a changed one back would not be enough.
    if (spoilt || System.getProperties() != PROPERTIES || !PROPERTIES.equals(savedProperties)) return false;
    Locale.setDefault(Locale.US);
    TimeZone.setDefault(null);
    // Listing child processes costs more than a whole run.
    return !mayStartProcesses || ProcessHandle.current().children().findAny().isEmpty();
  }

  private static boolean startsWithAny(String name, List<String> starts) {
    for (String start : starts) if (name.startsWith(start)) return true;
    return false;
  }

  /**
   * The JDK picks the order of `Set.of` and `Map.of` from the clock at each start, and has no setting for it. This uses
   * method handles, because `Method.invoke` would first parse the methods' annotations, which slows every start.
   */
  private static void fixCollectionOrder() throws Throwable {
    try {
      Class<?> type = Class.forName("sun.misc.Unsafe");
      Field instance = type.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      Object unsafe = instance.get(null);
      Class<?> collections = Class.forName("java.util.ImmutableCollections");
      for (String name : List.of("SALT32L", "REVERSE")) {
        Field field = collections.getDeclaredField(name);
        Object base = methodOf(type, "staticFieldBase", Object.class, Field.class).invoke(unsafe, field);
        long offset = (long) methodOf(type, "staticFieldOffset", long.class, Field.class).invoke(unsafe, field);
        boolean isSalt = field.getType() == long.class;
        MethodHandle put = methodOf(
          type,
          isSalt ? "putLong" : "putBoolean",
          void.class,
          Object.class,
          long.class,
          field.getType()
        );
        if (isSalt) put.invoke(unsafe, base, offset, 0L);
        else put.invoke(unsafe, base, offset, true);
      }
    } catch (ReflectiveOperationException | UnsupportedOperationException absent) {
      // A JDK without these fields can still grade all code that doesn't depend on that order.
    }
  }

  private static MethodHandle methodOf(Class<?> type, String name, Class<?> result, Class<?>... parameters)
    throws ReflectiveOperationException {
    return MethodHandles.lookup().findVirtual(type, name, MethodType.methodType(result, parameters));
  }
}
