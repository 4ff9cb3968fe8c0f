package labgrade.driver;

import java.io.File;
import java.io.FilePermission;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.PropertyPermission;
import labgrade.runtime.Stop;

/** Where there is no bubblewrap, keeps the student's classes to the scratch folder. JDK 24 dropped the means. */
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
        /** Right programs clear the screen this way, so it is for a person to judge. */
        @Override
        public void checkExec(String command) {
          Stop.unsupported("another program");
        }
      }
    );
  }

  @Override
  public boolean implies(ProtectionDomain domain, Permission permission) {
    return !(domain.getClassLoader() instanceof Loader) || allowed.implies(permission);
  }
}
