package labgrade.library;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * The lab's jars, in the spec's order. The compiler and the driver both read them here, so they see the same classes,
 * and neither follows a manifest to a jar that the spec doesn't list.
 */
public final class Jars {

  private static final String CLASS = ".class";

  public static final List<JarFile> ALL = open(System.getProperty("labgrade.libraries", ""));
  private static Set<String> classNames;

  private Jars() {}

  /** The binary names of all their classes. */
  public static synchronized Set<String> classNames() {
    if (classNames != null) return classNames;
    classNames = new LinkedHashSet<>();
    for (JarFile jar : ALL) {
      for (JarEntry entry : jar.versionedStream().toList()) {
        String name = entry.getName();
        // This leaves out `module-info`, `package-info` and `META-INF`.
        if (!name.endsWith(CLASS) || name.contains("-")) continue;
        classNames.add(name.substring(0, name.length() - CLASS.length()).replace('/', '.'));
      }
    }
    return classNames;
  }

  /** The class file for a binary name, or null. */
  public static byte[] classFile(String name) {
    for (JarFile jar : ALL) {
      byte[] bytes = read(jar, name.replace('.', '/') + CLASS);
      if (bytes != null) return bytes;
    }
    return null;
  }

  /** Null if the jar has no such entry. */
  public static byte[] read(JarFile jar, String path) {
    JarEntry entry = jar.getJarEntry(path);
    if (entry == null) return null;
    try (InputStream stream = jar.getInputStream(entry)) {
      return stream.readAllBytes();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static List<JarFile> open(String paths) {
    List<JarFile> jars = new ArrayList<>();
    try {
      for (String path : paths.isEmpty() ? new String[0] : paths.split(File.pathSeparator)) {
        jars.add(new JarFile(new File(path), false, ZipFile.OPEN_READ, Runtime.version()));
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return List.copyOf(jars);
  }
}
