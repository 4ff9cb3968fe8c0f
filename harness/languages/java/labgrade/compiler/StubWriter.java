package labgrade.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import labgrade.compiler.Compilation.Unit;

/** Replaces the smallest part of a file that holds an error with a stub. Each method returns whether it could. */
final class StubWriter {

  static final String PLACEHOLDER = StandIns.PACKAGE + ".Missing";

  /** The methods with a missing type in their signature, as `Type.method()`. */
  final Map<String, StubReason> uncallable = new HashMap<>();
  private final Unit unit;
  private final MaskedSource maskedSource;
  private final InheritedStubs inherited;
  private boolean hasPlaceholder;

  StubWriter(Unit unit, JavacTask task) {
    this.unit = unit;
    maskedSource = unit.source().maskedSource();
    inherited = new InheritedStubs(unit, task);
  }

  boolean hasPlaceholder() {
    return hasPlaceholder;
  }

  /** After a syntax error a tree's end can't be trusted, so bodies are measured by their braces. */
  boolean stubSyntaxError(Problem problem, StubReason reason) {
    if (!maskedSource.isBalanced()) return false;
    List<Tree> trees = new ArrayList<>(unit.tree().getTypeDecls());
    for (int i = 0; i < trees.size(); i++) {
      if (trees.get(i) instanceof ClassTree type) trees.addAll(type.getMembers());
      if (!(trees.get(i) instanceof MethodTree method) || method.getBody() == null) continue;
      int start = unit.start(method.getBody());
      if (start < 0 || !maskedSource.code.startsWith("{", start)) continue;
      int end = maskedSource.endOfBlock(start);
      if (problem.position() < start || problem.position() >= end) continue;
      // A constructor may not compile without its call of another.
      StatementTree call = constructorCallOf(method);
      String opening = call != null && unit.end(call) <= problem.position() ? call.toString() : "";
      unit.source().replace(start, end, "{ " + opening + reason.statement() + " }");
      return true;
    }
    return false;
  }

  boolean stubErrors(Problem problem, StubReason reason) {
    for (ImportTree line : unit.tree().getImports()) {
      // Code that needed this import gets an error of its own.
      if (unit.holds(line, problem.position())) return replace(line, "");
    }
    AnnotationTree unknown = problem.isUnresolved() ? annotationAt(problem.position()) : null;
    // A test that lost its annotation would be missed or would mean something else, so it is stubbed out below.
    if (unknown != null && unit.source().isHelper() && stubTypes(problem, reason)) return true;
    // Lombok's annotations write methods, so without them the class would seem to lack those.
    if (unknown != null) return !maskedSource.code.contains("lombok.") && replace(unknown, " ");
    return stubTypes(problem, reason);
  }

  private boolean stubTypes(Problem problem, StubReason reason) {
    for (Tree tree : unit.tree().getTypeDecls()) {
      if (tree instanceof ClassTree type && unit.holds(type, problem.position())) {
        return stubClass(type, problem, reason);
      }
    }
    return false;
  }

  private AnnotationTree annotationAt(int position) {
    List<AnnotationTree> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitAnnotation(AnnotationTree tree, Void unused) {
        if (unit.holds(tree, position)) found.add(tree);
        return null;
      }
    }.scan(unit.tree(), null);
    return found.isEmpty() ? null : found.get(0);
  }

  private boolean stubClass(ClassTree type, Problem problem, StubReason reason) {
    int at = problem.position();
    for (Tree member : type.getMembers()) {
      if (!unit.holds(member, at)) continue;
      if (member instanceof ClassTree nested) {
        // A suite's own class that doesn't fit the student's must cost only the tests that use it.
        boolean inHeader = nested
          .getMembers()
          .stream()
          .noneMatch(inner -> unit.holds(inner, at));
        boolean mayDrop = unit.source().isHelper() && inHeader;
        return stubClass(nested, problem, reason) || (mayDrop && replace(nested, ""));
      }
      if (member instanceof MethodTree method) return stubMethod(type, method, problem, reason);
      if (member instanceof VariableTree field) return stubField(field, problem, reason);
      // An initialiser must be able to end normally.
      String block = "{ if (true) " + reason.statement() + " }";
      return (
        member instanceof BlockTree initialiser && replace(member, initialiser.isStatic() ? "static " + block : block)
      );
    }
    if (!problem.is("does.not.override.abstract")) return false;
    String methods = inherited.missingMethods(type, reason.statement());
    unit.source().insert(unit.end(type) - 1, methods);
    return !methods.isEmpty();
  }

  private boolean stubField(VariableTree field, Problem problem, StubReason reason) {
    Tree value = field.getInitializer();
    // An enum's member looks like a field, but its value can't be replaced.
    if (value != null && (unit.end(field.getType()) < 0 || unit.start(value) <= unit.start(field))) return false;
    if (unit.holds(value, problem.position())) return !isStub(value) && replace(value, reason.expression(""));
    return stubTypeError(field.getType(), problem);
  }

  private boolean stubMethod(ClassTree type, MethodTree method, Problem problem, StubReason reason) {
    BlockTree body = method.getBody();
    int at = problem.position();
    if (!unit.holds(body, at) && !stubSignature(method, problem)) return false;
    if (!unit.holds(body, at) && (problem.isUnresolved() || unit.source().isHelper())) {
      uncallable.putIfAbsent(type.getSimpleName() + "." + method.getName() + "()", reason);
    }
    if (body == null) return true;
    String opening = "";
    if (method.getReturnType() == null && type.getKind() == Tree.Kind.CLASS) opening = inherited.superCall(
      type,
      reason
    );
    // A record's other constructors have to call the main one.
    StatementTree call = constructorCallOf(method);
    if (type.getKind() == Tree.Kind.RECORD && call != null && unit.end(call) >= 0) opening = call.toString();
    boolean again = isStub(body) && unit.holds(body, at) && opening.isEmpty();
    return !again && replace(body, "{ " + opening + reason.statement() + " }");
  }

  private boolean stubSignature(MethodTree method, Problem problem) {
    for (AnnotationTree annotation : method.getModifiers().getAnnotations()) {
      if (unit.holds(annotation, problem.position())) return replace(annotation, "");
    }
    if (problem.is("override.weaker.access")) {
      if (unit.end(method.getModifiers()) >= 0) return replace(method.getModifiers(), "public");
      unit.source().insert(unit.start(method), "public ");
      return true;
    }
    List<Tree> types = new ArrayList<>(method.getThrows());
    types.add(method.getReturnType());
    for (VariableTree parameter : method.getParameters()) types.add(parameter.getType());
    return types.stream().anyMatch(type -> stubTypeError(type, problem));
  }

  private boolean stubTypeError(Tree type, Problem problem) {
    if (!unit.holds(type, problem.position()) || !problem.isUnresolved()) return false;
    if (type instanceof ArrayTypeTree array) return stubTypeError(array.getType(), problem);
    hasPlaceholder = true;
    return replace(type, PLACEHOLDER);
  }

  private boolean isStub(Tree tree) {
    return maskedSource.code.substring(unit.start(tree), unit.end(tree)).contains(StandIns.PACKAGE + ".Stop.");
  }

  private static StatementTree constructorCallOf(MethodTree method) {
    List<? extends StatementTree> statements = method.getBody().getStatements();
    return !statements.isEmpty() && statements.get(0).toString().matches("(this|super)\\(.*")
      ? statements.get(0)
      : null;
  }

  private boolean replace(Tree tree, String text) {
    unit.replace(tree, text);
    return true;
  }
}
