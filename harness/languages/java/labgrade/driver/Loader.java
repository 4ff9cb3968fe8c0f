package labgrade.driver;

import java.util.List;
import labgrade.json.Json;
import labgrade.runtime.RunContext;
import labgrade.runtime.Stop;

/** Loads a fresh copy of the student's classes, with fresh static state. It hides the driver's classes from them. */
final class Loader extends ClassLoader {

  // This is fetched once, because the security manager forbids it while the student's code is on the stack.
  private static final ClassLoader JDK = getPlatformClassLoader();
  private static final ClassLoader DRIVER = Loader.class.getClassLoader();
  private static final String RUNTIME = "labgrade.runtime.";

  final Program program;

  Loader(Program program) {
    super(JDK);
    this.program = program;
  }

  /** The lab's own class of a simple name, or null. Naming one that did not compile ends the run. */
  Class<?> named(String name) {
    if (program.names.containsKey(name)) return find(program.names.get(name));
    blockIfBroken(name);
    return null;
  }

  /** Where else a step's simple name may come from. This loader must be able to find all that they name. */
  List<ClassSource> sources() {
    return List.of(JdkClasses.INSTANCE);
  }

  /** Ends the run if a compile error took away `Type`, `function()` or `Type.method()`. */
  void blockIfBroken(String name) {
    Json broken = program.broken.get(name);
    if (!broken.exists()) return;
    Object finding = broken.get("finding").raw();
    throw RunContext.endCurrent("kind", broken.text("kind"), "what", broken.text("what"), "finding", finding);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = program.classes.get(name);
    if (bytes != null) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
    // The run ends here, before Swing can start threads or throw something that the student's code might catch.
    if (name.equals("javax.swing.JOptionPane")) return Stop.unsupported("a dialog box");
    if (name.startsWith("javax.swing.J") || name.equals("javax.swing.SwingUtilities")) {
      return Stop.unsupported("a window");
    }
    return name.startsWith(RUNTIME)
      ? Class.forName(name, false, DRIVER)
      : JdkState.lend(Class.forName(name, false, JDK));
  }

  /** The class of a binary name, or null. */
  Class<?> find(String name) {
    try {
      return loadClass(name);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }
}
