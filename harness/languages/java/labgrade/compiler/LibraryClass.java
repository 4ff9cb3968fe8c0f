package labgrade.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import labgrade.library.Jars;

/** A class of the lab's libraries, as javac reads it. */
final class LibraryClass extends SimpleJavaFileObject {

  private static final Map<String, List<String>> NAMES_BY_PACKAGE = new HashMap<>();

  static {
    for (String name : Jars.classNames()) {
      String folder = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      NAMES_BY_PACKAGE.computeIfAbsent(folder, key -> new ArrayList<>()).add(name);
    }
  }

  final String binaryName;
  private final boolean rewritten;
  private boolean wasRead;

  private LibraryClass(String binaryName, boolean rewritten) {
    super(URI.create("memory:///" + binaryName.replaceAll("[^\\w.$]", "_") + ".class"), Kind.CLASS);
    this.binaryName = binaryName;
    this.rewritten = rewritten;
  }

  static boolean hasPackage(String name) {
    return NAMES_BY_PACKAGE.containsKey(name);
  }

  static Set<String> packages() {
    return NAMES_BY_PACKAGE.keySet();
  }

  /** Source that uses the stand-ins must be compiled against libraries that use them too. */
  static List<JavaFileObject> in(String packageName, boolean rewritten) {
    List<JavaFileObject> files = new ArrayList<>();
    for (String name : NAMES_BY_PACKAGE.getOrDefault(packageName, List.of()))
      files.add(new LibraryClass(name, rewritten));
    return files;
  }

  /** Whether javac read it, and would read something else in a pass over rewritten source. */
  boolean differsOnceRewritten() {
    return wasRead && !Arrays.equals(LibraryRewriter.classFile(binaryName), Jars.classFile(binaryName));
  }

  @Override
  public InputStream openInputStream() {
    wasRead = true;
    return new ByteArrayInputStream(rewritten ? LibraryRewriter.classFile(binaryName) : Jars.classFile(binaryName));
  }
}
