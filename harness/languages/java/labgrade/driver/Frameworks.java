package labgrade.driver;

import java.util.List;
import labgrade.compiler.LibraryRewriter;
import labgrade.compiler.SuiteRewriter;
import labgrade.library.Jars;
import labgrade.library.JunitJar;

/** Loads JUnit and the libraries of assertions once for all runs, since loading them costs far more than a case. */
final class Frameworks extends ClassLoader {

  private static final String BRIDGE = "labgrade.junit.";
  private static final String PLATFORM = BRIDGE + "Platform";
  private static final String VINTAGE = "org.junit.vintage.engine.VintageTestEngine";
  private static final String ASSERTJ = "org.assertj.core.";
  private static final List<String> PACKAGES = List.of(
    BRIDGE,
    ASSERTJ,
    "org.junit.",
    "junit.",
    "org.opentest4j.",
    "org.apiguardian.",
    "org.hamcrest.",
    "com.univocity.",
    "net.bytebuddy."
  );
  private static final ClassLoader JDK = getPlatformClassLoader();
  private static final ClassLoader DRIVER = Frameworks.class.getClassLoader();

  /** Null in a driver for a build without suites. */
  static final Frameworks LOADER = Jars.classFile(PLATFORM) == null ? null : new Frameworks();
  static final boolean HAS_ASSERTJ = LOADER != null && Jars.classFile(ASSERTJ + "api.Assert") != null;

  private Frameworks() {
    super(JDK);
  }

  /** Whether runs share the class of this binary name, if there is one. */
  static boolean shares(String name) {
    if (LOADER == null) return false;
    for (String start : PACKAGES) if (name.startsWith(start)) return true;
    return false;
  }

  /** Null in a driver for a build without suites. */
  static TestPlatform openPlatform() throws ReflectiveOperationException {
    if (LOADER == null) return null;
    Class<?> vintage =
      Jars.classFile(VINTAGE) == null || Jars.classFile("org.junit.Test") == null ? null : LOADER.loadClass(VINTAGE);
    Thread.currentThread().setContextClassLoader(LOADER);
    TestPlatform platform = (TestPlatform) LOADER.loadClass(PLATFORM).getConstructor(Class.class).newInstance(vintage);
    platform.warmUp();
    Thread.currentThread().setContextClassLoader(DRIVER);
    return platform;
  }

  /** The usual way would first ask the JDK for each class, and be refused with an exception. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!shares(name)) return Class.forName(name, false, name.startsWith("labgrade.") ? DRIVER : JDK);
    if (JunitJar.holds(name)) return Class.forName(name, false, DRIVER);
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    // AssertJ compares dates with today's, so it needs the run's clock. JUnit must never draw the run's dice.
    byte[] bytes = name.startsWith(ASSERTJ) ? LibraryRewriter.classFile(name) : Jars.classFile(name);
    if (bytes == null) throw new ClassNotFoundException(name);
    bytes = SuiteRewriter.ofFramework(name, bytes);
    return defineClass(name, bytes, 0, bytes.length);
  }
}
