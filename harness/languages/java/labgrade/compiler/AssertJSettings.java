package labgrade.compiler;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import labgrade.library.Jars;

/** Finds calls that change AssertJ's settings, which outlast a run because runs share its classes. */
public final class AssertJSettings {

  private static final String CONFIGURATION = "org/assertj/core/configuration/Configuration";
  private static final Pattern SETTER = Pattern.compile("(set|use|register|removeAll|reset)[A-Z].*|apply(AndDisplay)?");
  /** A test that implements `WithAssertions` calls these as its own methods. */
  private static final Set<String> INHERITED = new HashSet<>();

  static {
    byte[] file = Jars.classFile("org.assertj.core.api.WithAssertions");
    ConstantPool pool = file == null ? null : new ConstantPool(file);
    for (int i = 1; pool != null && i < pool.size(); i++) {
      if (pool.tag(i) == ConstantPool.TEXT) INHERITED.add(pool.text(i));
    }
  }

  private AssertJSettings() {}

  public static boolean areChangedBy(byte[] file) {
    ConstantPool pool = new ConstantPool(file);
    for (int i = 1; i < pool.size(); i++) {
      // A subclass of this one applies its settings by methods of its own.
      if (pool.tag(i) == ConstantPool.CLASS && pool.text(pool.part(i, 0)).equals(CONFIGURATION)) return true;
      if (pool.tag(i) != ConstantPool.METHOD && pool.tag(i) != ConstantPool.INTERFACE_METHOD) continue;
      String owner = pool.text(pool.part(pool.part(i, 0), 0));
      String name = pool.text(pool.part(pool.part(i, 1), 0));
      if ((owner.startsWith("org/assertj/") || INHERITED.contains(name)) && SETTER.matcher(name).matches()) return true;
    }
    return false;
  }
}
