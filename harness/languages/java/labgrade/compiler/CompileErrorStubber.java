package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import labgrade.compiler.Compilation.Unit;

/**
 * Stubs out code that doesn't compile, in rounds. It replaces one body if that is enough, or else drops the whole file.
 */
final class CompileErrorStubber {

  /** After this many rounds a file with errors is dropped whole, so that stubbing always ends. */
  private static final int MAX_ROUNDS = 30;
  private static final Pattern METHOD = Pattern.compile("(?U)\\b(\\w++)\\s*+\\(");

  private final List<Problem> errors = new ArrayList<>();
  /** The classes of the files that were dropped, by simple name, which for a helper has its prefix. */
  private final Map<String, StubReason> broken = new LinkedHashMap<>();
  /** For each file in which a missing type was replaced by a placeholder, the reason. */
  private final Map<String, StubReason> placeholders = new LinkedHashMap<>();
  /** The methods that errors took away: `method()` for those of a dropped file, and otherwise `Type.method()`. */
  private final Map<String, StubReason> brokenMethods = new LinkedHashMap<>();
  private final MissingImports missingImports = new MissingImports();
  private int rounds;

  CompileErrorStubber(Compilation first) {
    addSyntaxErrors(first);
  }

  /** Call this with the first pass over any new files. */
  void addSyntaxErrors(Compilation first) {
    errors.addAll(first.syntaxProblems);
    rounds = 0;
  }

  /**
   * Returns the files for the next round. If they were already `rewritten`, an error is caused by our stand-ins and not
   * by the student.
   */
  List<Source> stubErrors(Compilation compilation, boolean rewritten) {
    rounds++;
    // Other errors mean little until the syntax is right.
    boolean syntax = !compilation.syntaxProblems.isEmpty();
    Map<Source, List<Problem>> bySource = new HashMap<>();
    for (Problem problem : syntax ? compilation.syntaxProblems : compilation.problems) {
      bySource.computeIfAbsent(problem.source(), source -> new ArrayList<>()).add(problem);
    }
    Map<String, StubReason> lost = new LinkedHashMap<>();
    List<Source> next = new ArrayList<>();
    for (Unit unit : compilation.units) {
      List<Problem> problems = bySource.getOrDefault(unit.source(), new ArrayList<>());
      problems.sort(Comparator.comparingInt(Problem::position));
      StubWriter stubs = new StubWriter(unit, compilation.task);
      StubReason first = null;
      boolean allStubbed = true;
      for (Problem problem : syntax ? reliable(problems) : problems) {
        StubReason reason = reasonOf(problem, syntax, rewritten);
        missingImports.note(unit, problem);
        boolean stubbed =
          rounds <= MAX_ROUNDS && (syntax ? stubs.stubSyntaxError(problem, reason) : stubs.stubErrors(problem, reason));
        // A later syntax error that is outside any body gets another look once the first is gone.
        if (syntax && !stubbed && problem != problems.get(0)) break;
        if (stubs.hasPlaceholder()) placeholders.putIfAbsent(unit.source().name, reason);
        // If the file is dropped, the reason given is the first error that could not be stubbed out.
        if (!stubbed && allStubbed) first = reason;
        allStubbed &= stubbed;
      }
      stubs.uncallable.forEach(brokenMethods::putIfAbsent);
      if (allStubbed) {
        next.add(unit.source().edited());
        continue;
      }
      String prefix = unit.source().isHelper() ? Helpers.PREFIX : "";
      for (String name : namesIn(unit)) lost.putIfAbsent(prefix + name.replace(Helpers.RENAMED, ""), first);
      // The file's tree may be wrong, so any word before a parenthesis counts as a method.
      for (Matcher word = METHOD.matcher(unit.source().maskedSource().code); word.find(); ) {
        brokenMethods.putIfAbsent(word.group(1) + "()", first);
      }
    }
    lost.forEach(broken::putIfAbsent);
    return next;
  }

  /** The errors in the source as it was submitted, or else in the helpers, without those that stubbing caused. */
  List<Object> errors(boolean ofHelpers) {
    errors.sort(Comparator.comparing((Problem problem) -> problem.source().name).thenComparingInt(Problem::line));
    return errors
      .stream()
      .filter(problem -> problem.source().isHelper() == ofHelpers)
      .map(Problem::finding)
      .distinct()
      .toList();
  }

  Map<String, Object> broken() {
    Map<String, Object> endings = new LinkedHashMap<>();
    broken.forEach((name, reason) -> endings.put(name, reason.ending()));
    brokenMethods.forEach((name, reason) -> endings.put(name, reason.ending()));
    return endings;
  }

  private StubReason reasonOf(Problem problem, boolean syntax, boolean rewritten) {
    for (String name : broken.keySet()) {
      if (problem.misses(name.replace(Helpers.PREFIX, ""))) return broken.get(name);
    }
    if (problem.fullMessage().contains(StubWriter.PLACEHOLDER) && !placeholders.isEmpty()) {
      return placeholders.getOrDefault(problem.source().name, placeholders.values().iterator().next());
    }
    if (rewritten && !problem.is("limit")) {
      return new StubReason(null, "a rare part of the JDK's random numbers, clock or console");
    }
    // Few JDKs come with JavaFX.
    boolean usesJavaFx = problem.source().maskedSource().code.contains("import javafx.");
    if (usesJavaFx && problem.isUnresolved()) return new StubReason(null, "a window");
    Problem missingImport = syntax ? null : missingImports.causeOf(problem);
    if (missingImport != null) return StubReason.of(missingImport);
    // An error in a stub only repeats the error that the stub replaced.
    for (Problem known : errors) {
      boolean same = known.source().name.equals(problem.source().name) && known.line() == problem.line();
      if (same && known.source() != problem.source()) return StubReason.of(known);
    }
    if (!syntax) errors.add(problem);
    return StubReason.of(problem);
  }

  /** The parser recovers fully from a missing semicolon. After any other error, it may find fault with right code. */
  private static List<Problem> reliable(List<Problem> syntaxProblems) {
    int semicolons = (int) syntaxProblems
      .stream()
      .takeWhile(problem -> problem.fullMessage().equals("';' expected"))
      .count();
    return syntaxProblems.subList(0, Math.min(Math.max(1, semicolons), syntaxProblems.size()));
  }

  private static Set<String> namesIn(Unit unit) {
    Set<String> names = new HashSet<>(Set.of(unit.source().stem()));
    List<Tree> trees = new ArrayList<>(unit.tree().getTypeDecls());
    for (int i = 0; i < trees.size(); i++) {
      if (!(trees.get(i) instanceof ClassTree type) || type.getSimpleName().isEmpty()) continue;
      names.add(type.getSimpleName().toString());
      trees.addAll(type.getMembers());
    }
    return names;
  }
}
