package labgrade.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import labgrade.json.Json;

/**
 * Makes a `Build`. It outlines the source, stubs out what doesn't compile, swaps in the stand-ins for the JDK, and
 * compiles the result.
 */
final class Builder {

  private Builder() {}

  static Object build(List<Source> files, Helpers.Request helpers) throws IOException {
    List<Source> sources = new ArrayList<>(files);
    // When two classes share a name, javac blames the later one, so a stray copy is sorted last.
    sources.sort(Comparator.comparing((Source source) -> source.own).thenComparing(Builder::isStray));
    Compilation compilation = assignPackages(new Packages(sources));
    Object outline = Outliner.outline(compilation);

    CompileErrorStubber stubber = new CompileErrorStubber(compilation);
    compilation = stubAll(compilation, stubber);
    // The helpers join only now, so that nothing of the student's can resolve to one.
    if (!helpers.sources().isEmpty()) {
      List<Source> all = new ArrayList<>(new Helpers(helpers, compilation).fitted());
      for (Compilation.Unit unit : compilation.units) all.add(unit.source());
      compilation = new Compilation(all, true);
      stubber.addSyntaxErrors(compilation);
      compilation = stubAll(compilation.problems.isEmpty() ? compilation.analyze() : compilation, stubber);
    }
    boolean pureInitializers = Initializers.arePure(compilation);
    Rewriter.Result rewritten = Rewriter.rewrite(compilation);
    Map<String, byte[]> classFiles = rewritten.isSimple() ? finishPass(compilation, rewritten.roots()) : null;
    if (classFiles == null) {
      compilation = Compilation.ofRewritten(rewritten.sources()).generate();
      while (!compilation.problems.isEmpty()) {
        pureInitializers = false;
        compilation = Compilation.ofRewritten(stubber.stubErrors(compilation, true)).generate();
      }
      classFiles = compilation.files.classes;
    }

    List<Object> classes = new ArrayList<>();
    classFiles.forEach((name, bytes) ->
      classes.add(Json.object("name", name, "bytes", Base64.getEncoder().encodeToString(bytes)))
    );
    List<String> ownFiles = sources
      .stream()
      .filter(source -> source.own)
      .map(source -> source.name)
      .toList();
    Map<String, Object> program = Json.object("classes", classes, "broken", stubber.broken(), "ownFiles", ownFiles);
    program.put("pureInitializers", pureInitializers);
    program.put("sources", compilation.files.sources);
    program.put("labNames", helpers.labNames());
    Map<String, Object> build = Json.object("outline", outline, "program", Json.write(program));
    build.put("errors", stubber.errors(false));
    build.put("helperErrors", stubber.errors(true));
    return build;
  }

  /** The class files of a pass that has been analysed, with the stand-ins. Null if that takes another pass. */
  private static Map<String, byte[]> finishPass(Compilation compilation, Set<String> roots) throws IOException {
    if (!compilation.generate().problems.isEmpty() || compilation.files.usesRewrittenLibrary()) return null;
    return ClassRewriter.rewrite(compilation.files.classes, roots);
  }

  private static Compilation stubAll(Compilation first, CompileErrorStubber stubber) throws IOException {
    Compilation compilation = first;
    while (!compilation.problems.isEmpty()) {
      compilation = new Compilation(stubber.stubErrors(compilation, false), true);
      if (compilation.problems.isEmpty()) compilation.analyze();
    }
    return compilation;
  }

  /** The student's own packages are kept, unless another layout gives fewer errors. */
  private static Compilation assignPackages(Packages packages) throws IOException {
    List<Source> unnamed = packages.besideLibraries();
    Compilation best = unnamed == null ? null : analyze(unnamed);
    if (best != null && best.problems.isEmpty()) return best;
    Compilation written = analyze(packages.asWritten());
    best = best != null && best.problems.size() < written.problems.size() ? best : written;
    if (!best.problems.isEmpty()) best = better(best, packages.asDeclared());
    return best.problems.isEmpty() ? best : better(best, packages.together());
  }

  private static Compilation better(Compilation best, List<Source> layout) throws IOException {
    Compilation other = layout == null ? best : analyze(layout);
    return other.problems.size() < best.problems.size() ? other : best;
  }

  private static Compilation analyze(List<Source> sources) throws IOException {
    Compilation compilation = new Compilation(sources, false);
    try {
      return compilation.analyze();
    } catch (IllegalStateException crash) {
      // Analysis can crash after a syntax error. The `javac` command would have stopped before it, so that crash is
      // ignored.
      if (compilation.syntaxProblems.isEmpty()) throw crash;
      return compilation;
    }
  }

  private static boolean isStray(Source source) {
    return (
      source.maskedSource().find("\\b(class|interface|enum|record)\\s+" + Pattern.quote(source.stem()) + "\\b", 0) ==
      null
    );
  }
}
