package labgrade.compiler;

import static labgrade.compiler.ConstantPool.METHOD;
import static labgrade.compiler.ConstantPool.entry;
import static labgrade.compiler.ConstantPool.textEntry;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Redirects calls in the class files of suites and test frameworks to static stand-ins, which take the receiver first. */
public final class SuiteRewriter {

  private static final int INVOKE_VIRTUAL = 182;
  private static final int INVOKE_STATIC = 184;
  private static final int INVOKE_INTERFACE = 185;
  private static final String ACCESSIBLE = "java/lang/reflect/AccessibleObject";
  private static final String FUTURE = "java/util/concurrent/Future";
  private static final String TIMED = "JLjava/util/concurrent/TimeUnit;)";

  /** `receiver` is the type as which the stand-in takes it, or null for a static method. */
  private record StandIn(String owner, String receiver) {}

  /** By the method's class, name and descriptor. */
  private static final Map<String, StandIn> REFLECTION = new HashMap<>();
  private static final Map<String, StandIn> SUITE = new HashMap<>();
  private static final Map<String, StandIn> JUNIT = new HashMap<>();
  private static final Map<String, StandIn> STOPWATCH = Map.of(
    "java/lang/System.currentTimeMillis()J",
    new StandIn("Timeouts", null),
    "java/lang/System.nanoTime()J",
    new StandIn("Timeouts", null)
  );

  static {
    for (String type : new String[] { "AccessibleObject", "Executable", "Field", "Method", "Constructor" }) {
      REFLECTION.put("java/lang/reflect/" + type + ".setAccessible(Z)V", new StandIn("SuiteReflection", ACCESSIBLE));
      REFLECTION.put("java/lang/reflect/" + type + ".trySetAccessible()Z", new StandIn("SuiteReflection", ACCESSIBLE));
    }
    for (String more : new String[] { "", "ZLjava/lang/ClassLoader;" }) {
      REFLECTION.put(
        "java/lang/Class.forName(Ljava/lang/String;" + more + ")Ljava/lang/Class;",
        new StandIn("SuiteReflection", null)
      );
    }
    REFLECTION.put(
      "java/lang/ClassLoader.loadClass(Ljava/lang/String;)Ljava/lang/Class;",
      new StandIn("SuiteReflection", "java/lang/ClassLoader")
    );
    REFLECTION.put(
      "java/lang/Class.getSuperclass()Ljava/lang/Class;",
      new StandIn("SuiteReflection", "java/lang/Class")
    );
    JUNIT.putAll(REFLECTION);
    SUITE.putAll(REFLECTION);
    for (String method : new String[] {
      "getSystemClassLoader()Ljava/lang/ClassLoader;",
      "getSystemResource(Ljava/lang/String;)Ljava/net/URL;",
      "getSystemResourceAsStream(Ljava/lang/String;)Ljava/io/InputStream;",
    }) {
      SUITE.put("java/lang/ClassLoader." + method, new StandIn("SuiteReflection", null));
    }
    for (String type : new String[] { FUTURE, FUTURE + "Task" }) {
      JUNIT.put(type + ".get(" + TIMED + "Ljava/lang/Object;", new StandIn("Timeouts", FUTURE));
    }
    String scheduler = "java/util/concurrent/ScheduledExecutorService";
    JUNIT.put(
      scheduler + ".schedule(Ljava/lang/Runnable;" + TIMED + "Ljava/util/concurrent/ScheduledFuture;",
      new StandIn("Timeouts", scheduler)
    );
  }

  private SuiteRewriter() {}

  /** For a suite, or a helper beside one. */
  public static byte[] ofSuite(byte[] file) {
    return rewrite(file, SUITE);
  }

  public static byte[] ofFramework(String name, byte[] file) {
    // Byte Buddy writes subclasses, so it has to see classes as they really are.
    if (name.startsWith("net.bytebuddy.")) return file;
    if (name.equals("org.junit.jupiter.api.AssertTimeout")) return rewrite(rewrite(file, STOPWATCH), JUNIT);
    return rewrite(file, name.startsWith("org.junit.") ? JUNIT : REFLECTION);
  }

  private static byte[] rewrite(byte[] file, Map<String, StandIn> standIns) {
    ConstantPool pool = new ConstantPool(file.clone());
    Map<Integer, Integer> redirected = new HashMap<>();
    for (int i = 1, size = pool.size(); i < size; i++) {
      if (pool.tag(i) != METHOD && pool.tag(i) != ConstantPool.INTERFACE_METHOD) continue;
      String owner = pool.text(pool.part(pool.part(i, 0), 0));
      if (!owner.startsWith("java/")) continue;
      int name = pool.part(pool.part(i, 1), 0);
      String type = pool.text(pool.part(pool.part(i, 1), 1));
      StandIn standIn = standIns.get(owner + "." + pool.text(name) + type);
      if (standIn == null) continue;
      if (standIn.receiver != null) type = "(L" + standIn.receiver + ";" + type.substring(1);
      int newOwner = pool.add(entry(ConstantPool.CLASS, pool.add(textEntry("labgrade/runtime/" + standIn.owner))));
      int signature = pool.add(entry(ConstantPool.NAME_AND_TYPE, name, pool.add(textEntry(type))));
      redirected.put(i, pool.add(entry(METHOD, newOwner, signature)));
    }
    if (redirected.isEmpty()) return file;
    ByteBuffer rest = pool.rest();
    Instructions.forEach(pool, at -> {
      int code = rest.get(at) & 0xff;
      if (code != INVOKE_VIRTUAL && code != INVOKE_STATIC && code != INVOKE_INTERFACE) return;
      Integer target = redirected.get((int) rest.getChar(at + 1));
      if (target == null) return;
      rest.put(at, (byte) INVOKE_STATIC).putChar(at + 1, (char) target.intValue());
      // A call through an interface is two bytes longer, and zeros do nothing.
      if (code == INVOKE_INTERFACE) rest.putChar(at + 3, (char) 0);
    });
    return pool.toClassFile();
  }
}
