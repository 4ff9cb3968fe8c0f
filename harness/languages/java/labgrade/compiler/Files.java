package labgrade.compiler;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** What javac can see and write: the JDK, the libraries, perhaps the stand-ins, and class files in memory. */
final class Files extends ForwardingJavaFileManager<StandardJavaFileManager> {

  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  /** This is shared, so that the JDK is indexed only once. It never sees a submission. */
  private static final StandardJavaFileManager JDK = openJdk();
  /** Listing the JDK's packages again for every pass would be a fifth of the work. */
  private static final Map<List<Object>, List<JavaFileObject>> LISTINGS = new HashMap<>();
  private static final Map<JavaFileObject, String> NAMES = new IdentityHashMap<>();
  private static final int MAX_LISTINGS = 10_000;

  final Map<String, byte[]> classes = new TreeMap<>();
  /** The name of each class's source file. */
  final Map<String, Object> sources = new TreeMap<>();
  private final List<JavaFileObject> libraryClasses = new ArrayList<>();
  private final boolean showsStandIns;
  private final boolean rewritten;

  Files(boolean showsStandIns, boolean rewritten) {
    super(JDK);
    this.showsStandIns = showsStandIns;
    this.rewritten = rewritten;
  }

  /** Whether this pass has used a library's class in which stand-ins replace the JDK. */
  boolean usesRewrittenLibrary() {
    for (JavaFileObject file : libraryClasses) if (((LibraryClass) file).differsOnceRewritten()) return true;
    return false;
  }

  @Override
  public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
    throws IOException {
    boolean isLibrary = location == StandardLocation.CLASS_PATH && !(showsStandIns && name.equals(StandIns.PACKAGE));
    if (isLibrary) {
      List<JavaFileObject> listed = kinds.contains(JavaFileObject.Kind.CLASS)
        ? LibraryClass.in(name, rewritten)
        : List.of();
      libraryClasses.addAll(listed);
      return listed;
    }
    List<Object> key = List.of(location, name, Set.copyOf(kinds), recurse);
    if (LISTINGS.containsKey(key)) return LISTINGS.get(key);
    List<JavaFileObject> files = new ArrayList<>();
    for (JavaFileObject file : super.list(location, name, kinds, recurse)) {
      files.add(file);
      NAMES.put(file, super.inferBinaryName(location, file));
    }
    // Empty listings are capped, because every student's own packages would add more of them.
    if (!files.isEmpty() || LISTINGS.size() < MAX_LISTINGS) LISTINGS.put(key, files);
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (file instanceof LibraryClass library) return library.binaryName;
    return NAMES.containsKey(file) ? NAMES.get(file) : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
    Location location,
    String name,
    JavaFileObject.Kind kind,
    FileObject from
  ) {
    if (from instanceof Source source) sources.put(name, source.name);
    return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  private static StandardJavaFileManager openJdk() {
    StandardJavaFileManager files = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    try {
      files.setLocation(StandardLocation.CLASS_PATH, List.of(new File(System.getProperty("java.class.path"))));
      return files;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
