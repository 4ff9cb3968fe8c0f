package labgrade.driver;

import java.io.File;
import java.io.FilePermission;
import java.net.SocketPermission;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.PropertyPermission;
import labgrade.runtime.Stop;

/**
 * Confines the student's classes to the scratch folder where there is no bubblewrap. JDK 24 removed security managers.
 */
@SuppressWarnings("removal")
final class DriverSecurityManager extends Policy {

  private static final String[] HARMLESS = {
    "setIO",
    "modifyThread",
    "getenv.*",
    "getStackTrace",
    "accessDeclaredMembers",
    "shutdownHooks",
  };

  private final Permissions allowed = new Permissions();

  private DriverSecurityManager(File scratch) {
    allowed.add(new FilePermission(scratch.getPath(), "read"));
    allowed.add(new FilePermission(new File(scratch, "-").getPath(), "read,write,delete"));
    // A relative path is matched as it is written.
    allowed.add(new FilePermission("", "read"));
    allowed.add(new FilePermission("-", "read,write,delete"));
    allowed.add(new PropertyPermission("*", "read,write"));
    for (String name : HARMLESS) allowed.add(new RuntimePermission(name));
  }

  static void install(File scratch) {
    Policy.setPolicy(new DriverSecurityManager(scratch));
    System.setSecurityManager(
      new SecurityManager() {
        /** Correct programs start a process to clear the screen, so the run goes to a person. */
        @Override
        public void checkExec(String command) {
          Stop.unsupported("another program");
        }
      }
    );
  }

  @Override
  public boolean implies(ProtectionDomain domain, Permission permission) {
    // An annotation in a student's test can name any file for JUnit to read.
    boolean reachesOut = permission instanceof FilePermission || permission instanceof SocketPermission;
    ClassLoader loader = domain.getClassLoader();
    return !(loader instanceof Loader || (loader instanceof Frameworks && reachesOut)) || allowed.implies(permission);
  }
}
