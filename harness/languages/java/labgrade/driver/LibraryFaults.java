package labgrade.driver;

import java.lang.reflect.ReflectPermission;
import java.security.Permission;
import java.util.Map;
import labgrade.json.Json;
import labgrade.library.Jars;

/** Tells when a library fails for a reason that has nothing to do with the student's code. */
final class LibraryFaults {

  private LibraryFaults() {}

  /** The ending of a run that meets this error, or null if the error is the student's. */
  static Map<String, Object> endingOf(Throwable thrown) {
    if (Jars.ALL.isEmpty()) return null;
    if (isRefusalOfLibrary(thrown)) return fault("one of them needs reflection, which limited isolation forbids");
    if (!(thrown instanceof Error)) return null;
    String message = String.valueOf(thrown.getMessage());
    if (thrown instanceof LinkageError && message.contains("labgrade.runtime.")) {
      boolean isWindow = message.contains("labgrade.runtime.Unseen");
      return unsupported(isWindow ? "a window" : "a rare part of the JDK's random numbers, clock or console");
    }
    if (thrown instanceof UnsatisfiedLinkError) return unsupported("a library with native code");
    if (isInFonts(thrown)) return unsupported("a font");
    if (
      !(thrown instanceof NoClassDefFoundError) || !(thrown.getCause() instanceof ClassNotFoundException)
    ) return null;
    // Whatever the student's classes refer to was there when they were compiled.
    return fault("they use the class " + message.replace('/', '.') + ", which none of them has");
  }

  /** Allowing reflection would let any code switch the security manager off. */
  @SuppressWarnings("removal")
  private static boolean isRefusalOfLibrary(Throwable thrown) {
    if (!(thrown instanceof java.security.AccessControlException refusal)) return false;
    Permission wanted = refusal.getPermission();
    if (!(wanted instanceof ReflectPermission || wanted instanceof RuntimePermission)) return false;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getModuleName() == null) return Jars.classNames().contains(frame.getClassName());
    }
    return false;
  }

  private static Map<String, Object> fault(String what) {
    return Json.object("kind", "unsupported", "what", what, "isLibraryFault", true);
  }

  private static boolean isInFonts(Throwable thrown) {
    for (StackTraceElement frame : thrown.getStackTrace())
      if (frame.getClassName().startsWith("sun.font.")) return true;
    return false;
  }

  private static Map<String, Object> unsupported(String what) {
    return Json.object("kind", "unsupported", "what", what);
  }
}
