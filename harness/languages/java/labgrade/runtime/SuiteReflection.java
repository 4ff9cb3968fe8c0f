package labgrade.runtime;

import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Member;
import java.net.URL;
import java.security.PrivilegedAction;

/** Stand-ins for reflection in suites and test frameworks, which must find the student's classes and private members. */
public final class SuiteReflection {

  /** The class loader of a run. */
  public interface LabClasses {
    /** The binary name under which this build has the class that a suite means. */
    String binaryNameOf(String name);
  }

  private static final ClassLoader DRIVER = SuiteReflection.class.getClassLoader();

  private SuiteReflection() {}

  public static Class<?> forName(String name) throws ClassNotFoundException {
    return forName(name, true, getSystemClassLoader());
  }

  /** Under a build tool, the system's loader is the one that has the tests and their resources. */
  @SuppressWarnings("removal")
  public static ClassLoader getSystemClassLoader() {
    PrivilegedAction<ClassLoader> get = Thread.currentThread()::getContextClassLoader;
    ClassLoader loader = java.security.AccessController.doPrivileged(get);
    // A security manager must still keep the driver's own loader from the caller.
    return loader instanceof LabClasses ? loader : Thread.currentThread().getContextClassLoader();
  }

  public static URL getSystemResource(String path) {
    return getSystemClassLoader().getResource(path);
  }

  public static InputStream getSystemResourceAsStream(String path) {
    return getSystemClassLoader().getResourceAsStream(path);
  }

  public static Class<?> forName(String name, boolean initializes, ClassLoader loader) throws ClassNotFoundException {
    return Class.forName(loader instanceof LabClasses lab ? lab.binaryNameOf(name) : name, initializes, loader);
  }

  public static Class<?> loadClass(ClassLoader loader, String name) throws ClassNotFoundException {
    return loader.loadClass(loader instanceof LabClasses lab ? lab.binaryNameOf(name) : name);
  }

  /** AssertJ compares objects by the fields of their superclasses too, and those of `Identity` always differ. */
  public static Class<?> getSuperclass(Class<?> type) {
    return Reflection.asWritten(type.getSuperclass());
  }

  /**
   * A security manager's permission would open the driver's members too, and so let code switch it off. This opens all
   * but those, and the JDK's modules guard their own.
   */
  @SuppressWarnings("removal")
  public static void setAccessible(AccessibleObject member, boolean flag) {
    Class<?> owner = member instanceof Member known ? known.getDeclaringClass() : SuiteReflection.class;
    PrivilegedAction<Boolean> open = () -> {
      if (owner.getClassLoader() == DRIVER || "jdk.unsupported".equals(owner.getModule().getName())) return false;
      member.setAccessible(flag);
      return true;
    };
    // Other code can implement `Member`, and name any owner.
    boolean isReal = member.getClass().getModule() == Object.class.getModule();
    if (!isReal || !java.security.AccessController.doPrivileged(open)) member.setAccessible(flag);
  }

  public static boolean trySetAccessible(AccessibleObject member) {
    try {
      setAccessible(member, true);
      return true;
    } catch (InaccessibleObjectException closed) {
      return false;
    }
  }
}
