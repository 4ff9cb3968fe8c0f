package labgrade.driver;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;

/** Finds a suite's resources in the working folder, which holds the lab's data. */
final class SuiteResources {

  /** The folders that Maven, Gradle and the IDEs put on the class path, with the tests' own first. */
  private static final List<String> ROOTS = List.of(
    "src/test/resources",
    "src/main/resources",
    ".",
    "resources",
    "test/resources",
    "src/test/java",
    "src/main/java",
    "test",
    "src"
  );
  private static final int MAX_PACKAGE_DEPTH = 12;

  private SuiteResources() {}

  /** The file or folder of that path, or nothing. */
  static List<URL> find(String path) {
    if (path.startsWith("/") || path.contains("..") || path.endsWith(".class")) return List.of();
    List<File> folders = ROOTS.stream().map(File::new).toList();
    File found = first(folders, path);
    // A path that is named from a class starts with a package, which may not be the one that the suite was written in.
    for (int depth = 0; found == null && depth <= MAX_PACKAGE_DEPTH && !path.startsWith("META-INF/"); depth++) {
      for (String rest = path; found == null && !rest.isEmpty(); rest = rest.replaceFirst("^[^/]*/?", "")) {
        found = first(folders, rest);
      }
      folders = foldersIn(folders);
    }
    try {
      return found == null ? List.of() : List.of(found.toURI().normalize().toURL());
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static File first(List<File> folders, String path) {
    for (File folder : folders) {
      File file = new File(folder, path);
      if (file.exists()) return file;
    }
    return null;
  }

  private static List<File> foldersIn(List<File> folders) {
    List<File> inside = new ArrayList<>();
    for (File folder : folders) {
      File[] found = folder.listFiles(File::isDirectory);
      if (found != null) inside.addAll(List.of(found));
    }
    inside.sort(null);
    return inside;
  }
}
