package labgrade.library;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import labgrade.compiler.SuiteRewriter;

/** Writes JUnit's classes, already rewritten, to one jar. A JVM can fully archive only what is on its class path. */
public final class JunitJar {

  /** The starts of the names in that jar. There are none in a driver that doesn't have it. */
  private static final List<String> PACKAGES = packages(System.getProperty("labgrade.junit"));

  private JunitJar() {}

  public static void main(String[] args) throws IOException {
    try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(args[0])))) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      for (String name : Jars.classNames()) {
        if (!holds(name)) continue;
        jar.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
        jar.write(SuiteRewriter.ofFramework(name, Jars.classFile(name)));
      }
    }
  }

  /** Whether the class of this binary name belongs in the jar. */
  public static boolean holds(String name) {
    for (String start : PACKAGES) if (name.startsWith(start)) return true;
    return false;
  }

  private static List<String> packages(String list) {
    return list == null ? List.of() : List.of(list.split(","));
  }
}
