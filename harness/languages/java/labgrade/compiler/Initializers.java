package labgrade.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import labgrade.compiler.Compilation.Unit;

/**
 * Tells whether a program's static initialisers are pure: they only store constants, arrays of constants, plain enum
 * constants and new random generators. If so, no run can tell when they ran, or how often.
 */
final class Initializers extends TreePathScanner<Void, Void> {

  private final Unit unit;
  private boolean pure = true;

  private Initializers(Unit unit) {
    this.unit = unit;
  }

  static boolean arePure(Compilation compilation) {
    for (Unit unit : compilation.units) {
      Initializers scanner = new Initializers(unit);
      scanner.scan(unit.tree(), null);
      if (!scanner.pure) return false;
    }
    return true;
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    // An enum's static initialiser constructs its constants, so their instance fields are checked too.
    boolean isEnum = tree.getKind() == Tree.Kind.ENUM;
    for (Tree member : tree.getMembers()) {
      if (member instanceof BlockTree block) pure &= !isEnum && !block.isStatic();
      if (member instanceof MethodTree && isEnum && elementOf(member).getKind() == ElementKind.CONSTRUCTOR) {
        pure &= unit.end(member) < 0;
      }
      // A finaliser could change a static field during a later run.
      if (member instanceof MethodTree method) pure &= !method.getName().contentEquals("finalize");
      if (member instanceof VariableTree field) {
        pure &= elementOf(field).getModifiers().contains(Modifier.STATIC) ? isPure(field) : !isEnum;
      }
    }
    return super.visitClass(tree, unused);
  }

  private boolean isPure(VariableTree field) {
    if (!(field.getInitializer() instanceof NewClassTree creation)) return isConstant(field.getInitializer());
    boolean isGenerator = StandIns.GENERATORS.contains(elementOf(creation).getEnclosingElement().toString());
    boolean isBare = creation.getClassBody() == null && areConstant(creation.getArguments());
    return isBare && (isGenerator || elementOf(field).getKind() == ElementKind.ENUM_CONSTANT);
  }

  private boolean isConstant(Tree tree) {
    if (tree == null || tree instanceof LiteralTree) return true;
    if (tree instanceof ParenthesizedTree group) return isConstant(group.getExpression());
    if (tree instanceof UnaryTree unary) return isConstant(unary.getExpression());
    if (tree instanceof BinaryTree sum) return isConstant(sum.getLeftOperand()) && isConstant(sum.getRightOperand());
    if (tree instanceof NewArrayTree array) {
      return areConstant(array.getDimensions()) && areConstant(array.getInitializers());
    }
    // In `roll().SIDES` the field is a constant, but the call is still made.
    boolean isName = tree.toString().matches("[\\w.]+");
    return isName && elementOf(tree) instanceof VariableElement variable && variable.getConstantValue() != null;
  }

  private boolean areConstant(List<? extends Tree> trees) {
    return trees == null || trees.stream().allMatch(this::isConstant);
  }

  private Element elementOf(Tree tree) {
    return unit.trees().getElement(new TreePath(getCurrentPath(), tree));
  }
}
