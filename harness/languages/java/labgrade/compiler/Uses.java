package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import labgrade.compiler.Compilation.Unit;
import labgrade.json.Json;

/** Finds what a routine calls, creates and loops over. */
final class Uses {

  private final Map<Element, String> ids = new HashMap<>();
  private final EnumLoops loops;

  Uses(Compilation compilation) {
    loops = new EnumLoops(compilation);
  }

  String idOf(ExecutableElement routine) {
    return ids.computeIfAbsent(
      routine,
      key -> key.getEnclosingElement().getSimpleName() + "." + key.getSimpleName() + "#" + ids.size()
    );
  }

  List<Object> in(Unit unit, TreePath root) {
    List<Object> uses = new ArrayList<>();
    new TreeScanner<Void, TreePath>() {
      @Override
      public Void scan(Tree tree, TreePath parent) {
        // A local class has routines of its own.
        if (tree == null || (tree instanceof ClassTree type && !type.getSimpleName().isEmpty())) return null;
        TreePath path = new TreePath(parent, tree);
        if (unit.end(tree) >= 0) collect(unit, path, uses);
        return tree.accept(this, path);
      }
    }.scan(root.getLeaf(), root.getParentPath());
    return uses;
  }

  private void collect(Unit unit, TreePath path, List<Object> uses) {
    Tree tree = path.getLeaf();
    String looped = loops.enumOf(path);
    if (looped != null) uses.add(use("loop", looped, "", null, unit.lineAt(unit.start(tree))));
    if (tree instanceof NewClassTree creation) {
      add(unit, path, "create", creation.getIdentifier(), "", uses);
    } else if (tree instanceof MemberReferenceTree reference) {
      boolean creates = reference.getMode() == MemberReferenceTree.ReferenceMode.NEW;
      add(
        unit,
        path,
        creates ? "create" : "call",
        reference.getQualifierExpression(),
        creates ? "" : reference.getName().toString(),
        uses
      );
    } else if (tree instanceof MethodInvocationTree call) {
      TreePath callee = new TreePath(path, call.getMethodSelect());
      if (callee.getLeaf() instanceof MemberSelectTree select) {
        add(unit, callee, "call", select.getExpression(), select.getIdentifier().toString(), uses);
      } else add(unit, callee, "call", null, callee.getLeaf().toString(), uses);
    }
  }

  /** An inherited method is a use of two classes: the one that it was called on, and the one that declares it. */
  private void add(Unit unit, TreePath path, String kind, ExpressionTree receiver, String name, List<Object> uses) {
    ExecutableElement routine = unit.trees().getElement(path) instanceof ExecutableElement found ? found : null;
    TypeElement declarer = routine != null && routine.getEnclosingElement() instanceof TypeElement type ? type : null;
    String declaring = declarer == null ? "" : declarer.getSimpleName().toString();
    String owner = declaring;
    if (receiver != null && unit.trees().getTypeMirror(new TreePath(path, receiver)) instanceof DeclaredType type) {
      // In an anonymous class, the name after `new` is its supertype.
      owner = type.asElement().getSimpleName().toString();
    }
    // A final method of `Object` counts as a use of `Object` only.
    if (declaring.equals("Object") && routine.getModifiers().contains(Modifier.FINAL)) owner = declaring;
    String target =
      routine != null && !declaring.isEmpty() && unit.trees().getTree(routine) != null ? idOf(routine) : null;
    // In a chain of calls over several lines, the use is on the line of the method's name.
    int line = unit.lineAt(
      path.getLeaf() instanceof MemberSelectTree ? unit.end(path.getLeaf()) - 1 : unit.start(path.getLeaf())
    );
    uses.add(use(kind, owner, name, target, line));
    boolean inherited = !declaring.isEmpty() && !declaring.equals(owner) && !declaring.equals("Object");
    if (inherited && routine.getKind() == ElementKind.METHOD) uses.add(use(kind, declaring, name, target, line));
  }

  private static Object use(String kind, String owner, String name, String target, int line) {
    return Json.object("kind", kind, "owner", owner, "name", name, "target", target, "line", line);
  }
}
