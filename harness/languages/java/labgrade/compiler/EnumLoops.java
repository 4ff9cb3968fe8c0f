package labgrade.compiler;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import labgrade.compiler.Compilation.Unit;

/** Finds loops over all of an enum's members, following the list through variables, arguments and results. */
final class EnumLoops {

  private static final Set<String> VISITS = Set.of(
    "forEach",
    "forEachOrdered",
    "anyMatch",
    "allMatch",
    "noneMatch",
    "filter",
    "map",
    "flatMap",
    "mapToInt",
    "mapToObj"
  );

  /** For a variable, what is assigned to it. For a method, what it returns. */
  private final Map<Element, List<TreePath>> origins = new HashMap<>();
  private Trees trees;

  EnumLoops(Compilation compilation) {
    for (Unit unit : compilation.units) {
      trees = unit.trees();
      new Origins().scan(unit.tree(), null);
    }
  }

  /** The simple name of the enum that this node loops over, or null. */
  String enumOf(TreePath path) {
    Tree tree = path.getLeaf();
    Tree range = null;
    if (tree instanceof EnhancedForLoopTree loop) range = loop.getExpression();
    if (tree instanceof ForLoopTree loop) range = loop.getCondition();
    if (tree instanceof WhileLoopTree loop) range = loop.getCondition();
    if (tree instanceof DoWhileLoopTree loop) range = loop.getCondition();
    if (tree instanceof MethodInvocationTree call && call.getMethodSelect() instanceof MemberSelectTree select) {
      if (VISITS.contains(select.getIdentifier().toString())) range = select.getExpression();
    }
    return range == null ? null : listedBy(new TreePath(path, range), new HashSet<>());
  }

  /** The enum whose full list, or its length, this expression comes from. */
  private String listedBy(TreePath expression, Set<Element> seen) {
    return new TreePathScanner<String, Void>() {
      @Override
      public String visitIdentifier(IdentifierTree tree, Void unused) {
        return follow(getCurrentPath(), seen);
      }

      @Override
      public String visitMemberSelect(MemberSelectTree tree, Void unused) {
        String name = tree.getIdentifier().toString();
        if (name.equals("get")) return null;
        Element type = name.equals("class")
          ? trees.getElement(new TreePath(getCurrentPath(), tree.getExpression()))
          : null;
        // As in `EnumSet.allOf(Suit.class)` and `Suit.class.getEnumConstants()`.
        boolean lists =
          type != null &&
          getCurrentPath().getParentPath().getLeaf().toString().matches("(?s).*(allOf|getEnumConstants).*");
        if (lists && type.getKind() == ElementKind.ENUM) return type.getSimpleName().toString();
        return reduce(follow(getCurrentPath(), seen), super.visitMemberSelect(tree, unused));
      }

      /** Indexing gives one member and not the list, so it is not followed. */
      @Override
      public String visitArrayAccess(ArrayAccessTree tree, Void unused) {
        return null;
      }

      @Override
      public String reduce(String one, String other) {
        return one != null ? one : other;
      }
    }.scan(expression, null);
  }

  private String follow(TreePath name, Set<Element> seen) {
    Element element = trees.getElement(name);
    if (element == null || !seen.add(element)) return null;
    Element owner = element.getEnclosingElement();
    boolean lists = element.getKind() == ElementKind.METHOD && element.getSimpleName().contentEquals("values");
    if (lists && owner.getKind() == ElementKind.ENUM) return owner.getSimpleName().toString();
    for (TreePath origin : origins.getOrDefault(element, List.of())) {
      String found = listedBy(origin, seen);
      if (found != null) return found;
    }
    return null;
  }

  private final class Origins extends TreePathScanner<Void, Element> {

    @Override
    public Void visitMethod(MethodTree tree, Element method) {
      return super.visitMethod(tree, trees.getElement(getCurrentPath()));
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Element method) {
      return super.visitLambdaExpression(tree, null);
    }

    @Override
    public Void visitReturn(ReturnTree tree, Element method) {
      note(method, tree.getExpression());
      return super.visitReturn(tree, method);
    }

    @Override
    public Void visitVariable(VariableTree tree, Element method) {
      note(trees.getElement(getCurrentPath()), tree.getInitializer());
      return super.visitVariable(tree, method);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Element method) {
      note(trees.getElement(new TreePath(getCurrentPath(), tree.getVariable())), tree.getExpression());
      return super.visitAssignment(tree, method);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Element method) {
      if (trees.getElement(getCurrentPath()) instanceof ExecutableElement callee && trees.getTree(callee) != null) {
        int count = Math.min(callee.getParameters().size(), tree.getArguments().size());
        for (int i = 0; i < count; i++) note(callee.getParameters().get(i), tree.getArguments().get(i));
      }
      return super.visitMethodInvocation(tree, method);
    }

    private void note(Element holder, Tree value) {
      if (holder == null || value == null) return;
      origins.computeIfAbsent(holder, key -> new ArrayList<>()).add(new TreePath(getCurrentPath(), value));
    }
  }
}
