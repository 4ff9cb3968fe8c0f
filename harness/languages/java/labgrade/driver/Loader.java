package labgrade.driver;

import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import labgrade.compiler.AssertJSettings;
import labgrade.compiler.Helpers;
import labgrade.compiler.LibraryRewriter;
import labgrade.json.Json;
import labgrade.runtime.RunContext;
import labgrade.runtime.Stop;
import labgrade.runtime.SuiteReflection;

/** Loads fresh copies of the student's and the libraries' classes. It hides the driver's classes from them. */
final class Loader extends ClassLoader implements SuiteReflection.LabClasses {

  // This is fetched once, because the security manager forbids it while the student's code is on the stack.
  private static final ClassLoader JDK = getPlatformClassLoader();
  private static final ClassLoader DRIVER = Loader.class.getClassLoader();
  private static final String RUNTIME = "labgrade.runtime.";
  /** Test frameworks look for classes such as `kotlin.Unit`, which a student's class of that name must not answer for. */
  private static final String OUTSIDE = "(javax?|jdk|sun|kotlinx?|groovy|scala|android)\\..*";

  // This opens the jars too, before any run could be refused them.
  private static final LibraryResources RESOURCES = LibraryResources.open();

  final Program program;
  private volatile boolean usesLibrary;

  Loader(Program program) {
    super(Frameworks.LOADER == null ? JDK : Frameworks.LOADER);
    this.program = program;
  }

  /** The lab's own class of a simple name, or null. Naming one that did not compile ends the run. */
  Class<?> named(String name) {
    if (program.isBrokenHelper(name)) blockIfBroken(Helpers.PREFIX + name);
    if (program.names.containsKey(name)) return find(program.names.get(name));
    blockIfBroken(name);
    return null;
  }

  @Override
  public String binaryNameOf(String name) {
    if (Frameworks.shares(name) || name.startsWith("[") || name.matches(OUTSIDE) || find(name) != null) return name;
    String simple = name.substring(name.lastIndexOf('.') + 1);
    String outermost = simple.split("\\$", -1)[0];
    Class<?> type = named(outermost);
    return type == null ? name : type.getName() + simple.substring(outermost.length());
  }

  /** Where else a step's simple name may come from. This loader must be able to find all that they name. */
  List<ClassSource> sources() {
    return List.of(JdkClasses.INSTANCE, LibraryClasses.INSTANCE);
  }

  /** Ends the run if a compile error took away `Type`, `function()` or `Type.method()`. */
  void blockIfBroken(String name) {
    Json broken = program.broken.get(name);
    if (!broken.exists()) return;
    Object finding = broken.get("finding").raw();
    throw RunContext.endCurrent("kind", broken.text("kind"), "what", broken.text("what"), "finding", finding);
  }

  /** Whether it has loaded any class of a library. */
  boolean usesLibrary() {
    return usesLibrary;
  }

  @Override
  protected URL findResource(String path) {
    Enumeration<URL> found = findResources(path);
    return found.hasMoreElements() ? found.nextElement() : null;
  }

  @Override
  protected Enumeration<URL> findResources(String path) {
    List<URL> found = RESOURCES == null ? List.of() : RESOURCES.find(path);
    return Collections.enumeration(found.isEmpty() && Frameworks.LOADER != null ? SuiteResources.find(path) : found);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = program.classes.get(name);
    if (bytes != null) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : define(name, bytes);
    }
    // The run ends here, before Swing can start threads or throw something that the student's code might catch.
    if (name.equals("javax.swing.JOptionPane")) return Stop.unsupported("a dialog box");
    boolean isSwing = name.startsWith("javax.swing.J") || name.equals("javax.swing.SwingUtilities");
    // A library that draws needs panels and menus, which work without a display. Its own `JFrame` is replaced.
    if (isSwing && (!usesLibrary || name.equals("javax.swing.JFrame"))) return Stop.unsupported("a window");
    if (name.startsWith(RUNTIME)) return Class.forName(name, false, DRIVER);
    if (Frameworks.shares(name)) return Frameworks.LOADER.loadClass(name);
    try {
      return JdkState.lend(Class.forName(name, false, JDK));
    } catch (ClassNotFoundException absent) {
      return loadFromLibrary(name, absent);
    }
  }

  private Class<?> loadFromLibrary(String name, ClassNotFoundException absent) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    byte[] bytes = RESOURCES == null ? null : LibraryRewriter.classFile(name);
    if (bytes == null) throw absent;
    usesLibrary = true;
    return define(name, bytes);
  }

  private Class<?> define(String name, byte[] bytes) {
    if (Frameworks.HAS_ASSERTJ && AssertJSettings.areChangedBy(bytes)) JdkState.spoil();
    return defineClass(name, bytes, 0, bytes.length);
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
