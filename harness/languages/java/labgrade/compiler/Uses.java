package labgrade.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;
import labgrade.compiler.Compilation.Unit;
import labgrade.json.Json;

/** Finds what a routine calls, creates and loops over. */
final class Uses {

  private static final Set<String> SHOWING = Set.of(
    "print",
    "println",
    "printf",
    "format",
    "formatted",
    "append",
    "valueOf",
    "toString"
  );

  final Dispatch dispatch;
  private final CodeNames names;
  private final EnumLoops loops;

  Uses(Compilation compilation) {
    loops = new EnumLoops(compilation);
    dispatch = new Dispatch(compilation);
    names = new CodeNames(dispatch);
  }

  /** Ask for these last, since each call may add one. */
  List<Object> links() {
    List<Object> links = new ArrayList<>();
    for (Dispatch.Nested code : dispatch.nested) {
      links.add(Json.object("id", code.id(), "file", code.unit().source().name, "uses", in(code.unit(), code.path())));
    }
    dispatch.implementations.forEach((id, runs) -> {
      Map<String, Object> use = use("call", "", "", 0);
      use.put("runs", List.copyOf(runs));
      links.add(Json.object("id", id, "file", "", "uses", List.of(use)));
    });
    return links;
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
        else if (tree instanceof MethodInvocationTree) addImplicitSuper(unit, path, uses);
        return tree.accept(this, path);
      }
    }.scan(root.getLeaf(), root.getParentPath());
    return uses;
  }

  private void collect(Unit unit, TreePath path, List<Object> uses) {
    Tree tree = path.getLeaf();
    String looped = loops.enumOf(path);
    if (looped != null) uses.add(use("loop", looped, "", unit.lineAt(unit.start(tree))));
    switch (tree.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP -> uses.add(use("for", "", "", unit.lineAt(unit.start(tree))));
      case WHILE_LOOP, DO_WHILE_LOOP -> uses.add(use("while", "", "", unit.lineAt(unit.start(tree))));
      case IDENTIFIER, MEMBER_SELECT -> addRead(unit, path, uses);
      default -> {
      }
    }
    if (tree instanceof EnhancedForLoopTree loop) addImplicit(unit, path, loop.getExpression(), "iterator", uses);
    for (ExpressionTree shown : shownBy(unit, path)) addImplicit(unit, path, shown, "toString", uses);
    if (tree instanceof NewClassTree creation) {
      add(unit, path, "create", creation.getIdentifier(), "", uses);
      addCallbacks(unit, path, creation.getArguments(), uses);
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
      addCallbacks(unit, path, call.getArguments(), uses);
    }
  }

  /** The objects that this code turns into text. */
  private List<? extends ExpressionTree> shownBy(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof BinaryTree sum && tree.getKind() == Tree.Kind.PLUS) {
      return List.of(sum.getLeftOperand(), sum.getRightOperand());
    }
    if (tree instanceof CompoundAssignmentTree sum) return List.of(sum.getExpression());
    if (!(tree instanceof MethodInvocationTree call)) return List.of();
    Element method = unit.trees().getElement(path);
    boolean shows = method != null && SHOWING.contains(method.getSimpleName().toString()) && !dispatch.isInLab(method);
    return shows ? call.getArguments() : List.of();
  }

  /** A method is a use of the class that it was called on, and of each supertype that declares it. */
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
    // In a chain of calls over several lines, the use is on the line of the method's name.
    int line = unit.lineAt(
      path.getLeaf() instanceof MemberSelectTree ? unit.end(path.getLeaf()) - 1 : unit.start(path.getLeaf())
    );
    Map<String, Object> use = use(kind, owner, name, line);
    uses.add(use);
    TreePath on = receiver == null ? null : new TreePath(path, receiver);
    boolean constructs = name.equals("super") || name.equals("this");
    TypeElement type = constructs ? declarer : on == null ? classAround(path, declarer) : dispatch.typeOf(on);
    if (type == null || (declarer != null && owner.equals("Object"))) type = declarer;
    List<Object> all = type == null ? new ArrayList<>() : names.withSupertypes(type, name);
    if (type == null) all.add(Json.object("package", "", "type", owner, "member", name));
    use.put("names", all);
    if (on != null && libraryFieldAt(unit, on) instanceof VariableElement field) {
      all.add(names.of((TypeElement) field.getEnclosingElement(), field.getSimpleName().toString(), name, false));
      all.add(names.of((TypeElement) field.getEnclosingElement(), "", field.getSimpleName().toString(), false));
    }
    if (declarer == null) return;
    Set<Modifier> modifiers = routine.getModifiers();
    boolean isSuper =
      receiver instanceof IdentifierTree id
        ? id.getName().contentEquals("super")
        : receiver instanceof MemberSelectTree select && select.getIdentifier().contentEquals("super");
    if (
      routine.getKind() != ElementKind.METHOD ||
      isSuper ||
      modifiers.contains(Modifier.STATIC) ||
      modifiers.contains(Modifier.PRIVATE)
    ) {
      if (dispatch.isInLab(routine)) use.put("runs", List.of(dispatch.idOf(routine)));
      if (isSuper || (receiver == null && !modifiers.contains(Modifier.STATIC))) use.put("on", "this");
      return;
    }
    addTargets(use, on, type, routine, all);
  }

  /** Calls that the language or a library makes unasked, such as `toString` for `"" + next`. */
  private void addImplicit(Unit unit, TreePath parent, ExpressionTree object, String name, List<Object> uses) {
    TreePath on = new TreePath(parent, object);
    TypeElement type = dispatch.typeOf(on);
    ExecutableElement method = type == null ? null : dispatch.methodWithoutParameters(type, name);
    if (method == null) return;
    Map<String, Object> use = use("call", type.getSimpleName().toString(), name, unit.lineAt(unit.start(object)));
    List<Object> all = dispatch.isInLab(type) ? names.withSupertypes(type, name) : new ArrayList<>();
    use.put("names", all);
    addTargets(use, on, type, method, all);
    if (use.containsKey("runs")) uses.add(use);
  }

  private void addTargets(
    Map<String, Object> use,
    TreePath on,
    TypeElement type,
    ExecutableElement routine,
    List<Object> all
  ) {
    String name = routine.getSimpleName().toString();
    Origins.Trace trace = on == null ? Origins.UNKNOWN : dispatch.origins.trace(on);
    Set<String> runs = dispatch.routinesIn(trace.values(), routine);
    String link = trace.open() || trace.passed() ? dispatch.linkFor(type, routine) : null;
    // An unknown `List` or `Comparator` is seldom one of the student's.
    if (link != null && trace.open() && dispatch.isInLab(type)) runs.add(link);
    else if (link != null) use.put("mayRun", List.of(link));
    if (!runs.isEmpty()) use.put("runs", List.copyOf(runs));
    Set<String> classes = new LinkedHashSet<>();
    for (TreePath value : trace.values()) {
      TypeElement made = value.getLeaf() instanceof NewClassTree ? dispatch.typeOf(value) : null;
      if (made != null && made != type) all.add(names.of(made, "", name, false));
      classes.add(made == null ? "" : made.getSimpleName().toString());
    }
    if (on == null || (on.getLeaf() instanceof IdentifierTree id && id.getName().contentEquals("this"))) {
      use.put("on", "this");
    } else if (!trace.open() && classes.size() == 1 && !classes.contains("")) use.put("on", classes.iterator().next());
  }

  /** The class whose method a call without a receiver means. For a static import, the one that declares it. */
  private TypeElement classAround(TreePath path, TypeElement declarer) {
    for (TreePath at = path; at != null && declarer != null; at = at.getParentPath()) {
      TypeElement type = at.getLeaf() instanceof ClassTree ? dispatch.typeOf(at) : null;
      if (type != null && Supertypes.supertypesOf(type).contains(declarer)) return type;
    }
    return declarer;
  }

  /** A library runs the comparators, tasks and other functions that it is given. */
  private void addCallbacks(Unit unit, TreePath call, List<? extends ExpressionTree> arguments, List<Object> uses) {
    if (!(unit.trees().getElement(call) instanceof ExecutableElement routine) || dispatch.isInLab(routine)) return;
    Set<String> runs = new LinkedHashSet<>();
    for (int i = 0; i < Math.min(arguments.size(), routine.getParameters().size()); i++) {
      if (!(routine.getParameters().get(i).asType() instanceof DeclaredType type)) continue;
      if (!type.asElement().getKind().isInterface()) continue;
      List<TreePath> values = dispatch.origins.trace(new TreePath(call, arguments.get(i))).values();
      for (ExecutableElement method : ElementFilter.methodsIn(type.asElement().getEnclosedElements())) {
        if (method.getModifiers().contains(Modifier.ABSTRACT)) runs.addAll(dispatch.routinesIn(values, method));
      }
    }
    addRuns(unit, call, List.copyOf(runs), uses);
  }

  private void addImplicitSuper(Unit unit, TreePath call, List<Object> uses) {
    Element constructor = unit.trees().getElement(call);
    if (constructor instanceof ExecutableElement && dispatch.isInLab(constructor)) {
      addRuns(unit, call, List.of(dispatch.idOf(constructor)), uses);
    }
  }

  private static void addRuns(Unit unit, TreePath call, List<String> runs, List<Object> uses) {
    Map<String, Object> use = use("call", "", "", unit.lineAt(unit.start(call.getLeaf())));
    use.put("runs", runs);
    if (!runs.isEmpty()) uses.add(use);
  }

  private void addRead(Unit unit, TreePath path, List<Object> uses) {
    Element field = libraryFieldAt(unit, path);
    if (field == null) return;
    TypeElement owner = (TypeElement) field.getEnclosingElement();
    String name = field.getSimpleName().toString();
    Map<String, Object> use = use(
      "read",
      owner.getSimpleName().toString(),
      name,
      unit.lineAt(unit.start(path.getLeaf()))
    );
    use.put("names", List.of(names.of(owner, "", name, false)));
    uses.add(use);
  }

  /** The field of a library's class that a name refers to, or null. */
  private Element libraryFieldAt(Unit unit, TreePath path) {
    Element field = unit.trees().getElement(path);
    boolean isField = field != null && field.getKind().isField() && field.getEnclosingElement() instanceof TypeElement;
    return isField && !dispatch.isInLab(field) && !field.getSimpleName().contentEquals("class") ? field : null;
  }

  private static Map<String, Object> use(String kind, String owner, String name, int line) {
    return Json.object("kind", kind, "owner", owner, "name", name, "line", line);
  }
}
