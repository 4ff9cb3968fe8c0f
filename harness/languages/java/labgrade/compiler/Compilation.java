package labgrade.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One pass of javac over some files. The constructor parses them. */
final class Compilation {

  private static final List<String> OPTIONS = List.of(
    "-proc:none",
    "-g",
    "-nowarn",
    "-Xlint:none",
    "-Xmaxerrs",
    "1000",
    // One error must not hide the rest, or keep names from being resolved.
    "-XDshould-stop.ifError=FLOW",
    // Linking `invokedynamic` again in every run would cost more than the run.
    "-XDstringConcat=inline",
    "-XDallowStringFolding=false"
  );

  /** A file and its tree. */
  record Unit(Source source, CompilationUnitTree tree, Trees trees) {
    int start(Tree node) {
      return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    /** The position is negative for a node that the compiler generated. */
    int end(Tree node) {
      return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    int lineAt(int position) {
      return (int) tree.getLineMap().getLineNumber(Math.max(0, position));
    }

    boolean holds(Tree node, int position) {
      return node != null && start(node) <= position && position < end(node);
    }

    void replace(Tree node, String text) {
      source.replace(start(node), end(node), text);
    }
  }

  final List<Unit> units = new ArrayList<>();
  final List<Problem> problems = new ArrayList<>();
  final List<Problem> syntaxProblems;
  final Files files;
  final JavacTask task;
  private final List<Source> sources;

  Compilation(List<Source> sources, boolean showsStandIns) throws IOException {
    this(sources, new Files(showsStandIns, false));
  }

  /** A pass over source in which the stand-ins have replaced the JDK. */
  static Compilation ofRewritten(List<Source> sources) throws IOException {
    return new Compilation(sources, new Files(true, true));
  }

  private Compilation(List<Source> sources, Files files) throws IOException {
    this.sources = sources;
    this.files = files;
    task = (JavacTask) Files.JAVAC.getTask(Writer.nullWriter(), files, this::report, OPTIONS, null, sources);
    task.setLocale(Locale.ROOT);
    if (!sources.isEmpty()) {
      for (CompilationUnitTree tree : task.parse())
        units.add(new Unit(sources.get(units.size()), tree, Trees.instance(task)));
    }
    syntaxProblems = List.copyOf(problems);
  }

  /** Resolves names, and finds the errors that parsing doesn't. */
  Compilation analyze() throws IOException {
    if (!sources.isEmpty()) task.analyze();
    return this;
  }

  Compilation generate() throws IOException {
    if (!sources.isEmpty()) task.generate();
    return this;
  }

  private void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
    String message = diagnostic.getMessage(Locale.ROOT);
    if (!(diagnostic.getSource() instanceof Source source)) throw new IllegalStateException(message);
    int line = (int) Math.max(1, diagnostic.getLineNumber());
    problems.add(new Problem(source, (int) diagnostic.getPosition(), line, diagnostic.getCode(), message));
  }
}
