package labgrade.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import labgrade.compiler.Compilation.Unit;
import labgrade.json.Json;

/** Finds the `Site`s of `model/site.ts`. */
final class Sites extends TreeScanner<Void, Void> {

  private final List<Object> sites = new ArrayList<>();
  private final Unit unit;
  private final String code;

  private Sites(Unit unit) {
    this.unit = unit;
    code = unit.source().maskedSource().code;
  }

  static List<Object> of(Source source) throws IOException {
    Sites finder = new Sites(new Compilation(List.of(source), false).units.get(0));
    finder.scan(finder.unit.tree(), null);
    return finder.sites;
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null || tree instanceof AnnotationTree) return null;
    int start = unit.start(tree);
    int end = unit.end(tree);
    switch (tree.getKind()) {
      case PREFIX_INCREMENT, PREFIX_DECREMENT -> add("operator", start, start + 2);
      case POSTFIX_INCREMENT, POSTFIX_DECREMENT -> add("operator", end - 2, end);
      case BOOLEAN_LITERAL -> add("boolean", start, end);
      case STRING_LITERAL -> add("text", start, end);
      case EXPRESSION_STATEMENT, BREAK, CONTINUE, THROW -> addStatement(start, end);
      case IF -> addTest(((IfTree) tree).getCondition());
      case WHILE_LOOP -> addTest(((WhileLoopTree) tree).getCondition());
      case DO_WHILE_LOOP -> addTest(((DoWhileLoopTree) tree).getCondition());
      case FOR_LOOP -> addCondition(((ForLoopTree) tree).getCondition());
      case CONDITIONAL_EXPRESSION -> addCondition(((ConditionalExpressionTree) tree).getCondition());
      case CONDITIONAL_AND, CONDITIONAL_OR -> {
        addCondition(((BinaryTree) tree).getLeftOperand());
        addCondition(((BinaryTree) tree).getRightOperand());
      }
      default -> {
      }
    }
    if (tree instanceof ReturnTree exit && exit.getExpression() == null) addStatement(start, end);
    if (tree instanceof BinaryTree binary) addOperator(binary.getLeftOperand());
    if (tree instanceof CompoundAssignmentTree assignment) addOperator(assignment.getVariable());
    // The parser folds a minus sign into a whole number.
    if (tree instanceof LiteralTree literal && literal.getValue() instanceof Number) {
      add("number", skip(start, "- \t\n"), end);
    }
    return super.scan(tree, unused);
  }

  private void addOperator(Tree left) {
    int start = skip(unit.end(left), " \t\n");
    add("operator", start, unit.source().maskedSource().find("\\G(&&|\\|\\||(<<|>>>?|[-+*/%&|^<>=!])=?)", start).end());
  }

  /** The first and last parts of a `for` are statements without a semicolon of their own. */
  private void addStatement(int start, int end) {
    if (code.startsWith(";", end - 1)) add("statement", start, end);
  }

  private void addTest(Tree parenthesized) {
    addCondition(((ParenthesizedTree) parenthesized).getExpression());
  }

  private void addCondition(Tree condition) {
    if (condition != null) add("condition", unit.start(condition), unit.end(condition));
  }

  private void add(String kind, int start, int end) {
    sites.add(Json.object("kind", kind, "start", start, "end", end));
  }

  private int skip(int from, String characters) {
    int at = from;
    while (characters.indexOf(code.charAt(at)) != -1) at++;
    return at;
  }
}
