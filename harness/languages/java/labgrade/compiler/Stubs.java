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
import java.util.ArrayList;
import java.util.List;
import labgrade.compiler.Compilation.Unit;

/** Replaces the smallest part of a file that holds an error. Each method says whether it could. */
final class Stubs {

  static final String PLACEHOLDER = StandIns.PACKAGE + ".Missing";

  private final Unit unit;
  private final Mask mask;
  private final Inherited inherited;
  private boolean hasPlaceholder;

  Stubs(Unit unit, JavacTask task) {
    this.unit = unit;
    mask = unit.source().mask();
    inherited = new Inherited(unit, task);
  }

  boolean hasPlaceholder() {
    return hasPlaceholder;
  }

  /** After a syntax error a tree's end can't be trusted, so bodies are measured by their braces. */
  boolean mendSyntax(Problem problem, Cause cause) {
    if (!mask.isBalanced()) return false;
    List<Tree> trees = new ArrayList<>(unit.tree().getTypeDecls());
    for (int i = 0; i < trees.size(); i++) {
      if (trees.get(i) instanceof ClassTree type) trees.addAll(type.getMembers());
      if (!(trees.get(i) instanceof MethodTree method) || method.getBody() == null) continue;
      int start = unit.start(method.getBody());
      if (start < 0 || !mask.code.startsWith("{", start)) continue;
      int end = mask.endOfBlock(start);
      if (problem.position() < start || problem.position() >= end) continue;
      // A constructor may not compile without its call of another.
      StatementTree call = constructorCallOf(method);
      String opening = call != null && unit.end(call) <= problem.position() ? call.toString() : "";
      unit.source().replace(start, end, "{ " + opening + cause.statement() + " }");
      return true;
    }
    return false;
  }

  boolean mend(Problem problem, Cause cause) {
    for (ImportTree line : unit.tree().getImports()) {
      // Whatever needed it has an error of its own.
      if (unit.holds(line, problem.position())) return replace(line, "");
    }
    for (Tree tree : unit.tree().getTypeDecls()) {
      if (tree instanceof ClassTree type && unit.holds(type, problem.position())) {
        return mendClass(type, problem, cause);
      }
    }
    return false;
  }

  private boolean mendClass(ClassTree type, Problem problem, Cause cause) {
    int at = problem.position();
    for (Tree member : type.getMembers()) {
      if (!unit.holds(member, at)) continue;
      if (member instanceof ClassTree nested) return mendClass(nested, problem, cause);
      if (member instanceof MethodTree method) return mendMethod(type, method, problem, cause);
      if (member instanceof VariableTree field) return mendField(field, problem, cause);
      // An initialiser must be able to end normally.
      String block = "{ if (true) " + cause.statement() + " }";
      return (
        member instanceof BlockTree initialiser && replace(member, initialiser.isStatic() ? "static " + block : block)
      );
    }
    if (!problem.is("does.not.override.abstract")) return false;
    String methods = inherited.missingMethods(type, cause.statement());
    unit.source().insert(unit.end(type) - 1, methods);
    return !methods.isEmpty();
  }

  private boolean mendField(VariableTree field, Problem problem, Cause cause) {
    Tree value = field.getInitializer();
    // An enum's member looks like a field, but its value can't be replaced.
    if (value != null && (unit.end(field.getType()) < 0 || unit.start(value) <= unit.start(field))) return false;
    if (unit.holds(value, problem.position())) return !isStub(value) && replace(value, cause.expression(""));
    return mendType(field.getType(), problem);
  }

  private boolean mendMethod(ClassTree type, MethodTree method, Problem problem, Cause cause) {
    BlockTree body = method.getBody();
    int at = problem.position();
    if (!unit.holds(body, at) && !mendSignature(method, problem)) return false;
    if (body == null) return true;
    String opening = "";
    if (method.getReturnType() == null && type.getKind() == Tree.Kind.CLASS) opening = inherited.superCall(type, cause);
    // A record's other constructors have to call the main one.
    StatementTree call = constructorCallOf(method);
    if (type.getKind() == Tree.Kind.RECORD && call != null && unit.end(call) >= 0) opening = call.toString();
    boolean again = isStub(body) && unit.holds(body, at) && opening.isEmpty();
    return !again && replace(body, "{ " + opening + cause.statement() + " }");
  }

  private boolean mendSignature(MethodTree method, Problem problem) {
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
    return types.stream().anyMatch(type -> mendType(type, problem));
  }

  private boolean mendType(Tree type, Problem problem) {
    if (!unit.holds(type, problem.position()) || !problem.isUnresolved()) return false;
    if (type instanceof ArrayTypeTree array) return mendType(array.getType(), problem);
    hasPlaceholder = true;
    return replace(type, PLACEHOLDER);
  }

  private boolean isStub(Tree tree) {
    return mask.code.substring(unit.start(tree), unit.end(tree)).contains(StandIns.PACKAGE + ".Stop.");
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
