package labgrade.compiler;

import com.sun.source.tree.ImportTree;
import java.util.ArrayList;
import java.util.List;
import labgrade.compiler.Compilation.Unit;

/** Imports from packages that don't exist, such as a library that the lab lacks. They explain the errors after them. */
final class MissingImports {

  private record Missing(Problem problem, String name) {}

  private final List<Missing> imports = new ArrayList<>();

  /** Records the problem if it is such an import. */
  void note(Unit unit, Problem problem) {
    if (!problem.is("doesnt.exist")) return;
    for (ImportTree line : unit.tree().getImports()) {
      if (!unit.holds(line, problem.position())) continue;
      String path = line.getQualifiedIdentifier().toString();
      imports.add(new Missing(problem, path.substring(path.lastIndexOf('.') + 1)));
    }
  }

  /** The error of the import that this one follows from, or null. */
  Problem causeOf(Problem problem) {
    Problem wholePackage = null;
    for (Missing missing : imports) {
      if (!missing.problem.source().name.equals(problem.source().name)) continue;
      if (!missing.name.equals("*")) {
        // Without its import, the name may mean a class of the JDK, which gives errors of other kinds.
        if (problem.misses(missing.name) || problem.isAtLineWith(missing.name)) return missing.problem;
      } else if (wholePackage == null && problem.missesAType()) wholePackage = missing.problem;
    }
    return wholePackage;
  }
}
