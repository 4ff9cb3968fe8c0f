package labgrade.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Traces values back through variables, fields, parameters and results to where they were made. */
final class Origins {

  /**
   * The `new` expressions, lambdas and method references that a value may be. If it is open, it may also be any other
   * value of its type. If it was passed, it came through a parameter that a step could fill with something else.
   */
  record Trace(List<TreePath> values, boolean open, boolean passed) {}

  static final Trace UNKNOWN = new Trace(List.of(), true, false);
  /** A value that takes more steps to trace counts as open, which keeps the cost of each call constant. */
  private static final int MAX_STEPS = 64;
  private static final Set<Modifier> EXACT = Set.of(Modifier.STATIC, Modifier.PRIVATE, Modifier.FINAL);

  private final Map<Element, List<TreePath>> given = new HashMap<>();
  private final Trees trees;

  Origins(Trees trees) {
    this.trees = trees;
  }

  /** Records what this node assigns or passes. */
  void note(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof VariableTree variable && variable.getInitializer() != null) {
      give(trees.getElement(path), path, variable.getInitializer());
    } else if (tree instanceof AssignmentTree assignment) {
      give(trees.getElement(new TreePath(path, assignment.getVariable())), path, assignment.getExpression());
    } else if (tree instanceof ReturnTree returned && returned.getExpression() != null) {
      give(exactMethodAround(path), path, returned.getExpression());
    } else if (tree instanceof MethodInvocationTree call) {
      pass(path, call.getArguments());
    } else if (tree instanceof NewClassTree creation) pass(path, creation.getArguments());
  }

  Trace trace(TreePath expression) {
    List<TreePath> values = new ArrayList<>();
    List<TreePath> queue = new ArrayList<>(List.of(expression));
    Set<Element> seen = new HashSet<>();
    boolean open = false;
    boolean passed = false;
    for (int i = 0; i < queue.size(); i++) {
      TreePath path = queue.get(i);
      Tree tree = path.getLeaf();
      switch (tree.getKind()) {
        case NULL_LITERAL -> {
        }
        case NEW_CLASS, LAMBDA_EXPRESSION, MEMBER_REFERENCE -> values.add(path);
        case PARENTHESIZED -> queue.add(new TreePath(path, ((ParenthesizedTree) tree).getExpression()));
        case TYPE_CAST -> queue.add(new TreePath(path, ((TypeCastTree) tree).getExpression()));
        case CONDITIONAL_EXPRESSION -> {
          queue.add(new TreePath(path, ((ConditionalExpressionTree) tree).getTrueExpression()));
          queue.add(new TreePath(path, ((ConditionalExpressionTree) tree).getFalseExpression()));
        }
        default -> {
          Element variable = trees.getElement(path);
          if (variable != null && !seen.add(variable)) continue;
          List<TreePath> sources = given.get(variable);
          boolean traced = sources != null && queue.size() + sources.size() <= MAX_STEPS;
          if (traced) queue.addAll(sources);
          open |= !traced || isOpenField(variable);
          passed |= traced && variable.getKind() == ElementKind.PARAMETER;
        }
      }
    }
    return new Trace(values, open, passed);
  }

  /** The method that a statement returns from, or null if it could be overridden or is a lambda. */
  private Element exactMethodAround(TreePath statement) {
    TreePath path = statement;
    while (path != null && !(path.getLeaf() instanceof MethodTree || path.getLeaf() instanceof LambdaExpressionTree)) {
      path = path.getParentPath();
    }
    Element method = path != null && path.getLeaf() instanceof MethodTree ? trees.getElement(path) : null;
    return method == null || Collections.disjoint(method.getModifiers(), EXACT) ? null : method;
  }

  private static boolean isOpenField(Element variable) {
    Set<Modifier> modifiers = variable.getModifiers();
    return variable.getKind().isField() && !modifiers.contains(Modifier.PRIVATE) && !modifiers.contains(Modifier.FINAL);
  }

  private void pass(TreePath call, List<? extends ExpressionTree> arguments) {
    if (!(trees.getElement(call) instanceof ExecutableElement routine) || routine.isVarArgs()) return;
    List<? extends VariableElement> parameters = routine.getParameters();
    for (int i = 0; i < Math.min(arguments.size(), parameters.size()); i++) {
      give(parameters.get(i), call, arguments.get(i));
    }
  }

  private void give(Element variable, TreePath parent, Tree value) {
    if (variable != null) given.computeIfAbsent(variable, key -> new ArrayList<>()).add(new TreePath(parent, value));
  }
}
