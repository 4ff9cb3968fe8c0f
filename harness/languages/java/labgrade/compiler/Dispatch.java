package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import labgrade.compiler.Compilation.Unit;

/** Finds which of the lab's routines a call runs, through interfaces, overrides, lambdas and method references. */
final class Dispatch {

  /** Code that a call can run, and that is no routine of a named class. */
  record Nested(String id, Unit unit, TreePath path) {}

  final List<Nested> nested = new ArrayList<>();
  /** For each type and method that is called on an unknown object, the routines that implement it. */
  final Map<String, Set<String>> implementations = new LinkedHashMap<>();
  final Origins origins;
  private final Map<Object, String> ids = new HashMap<>();
  private final Set<Element> declared = new HashSet<>();
  /** For each type, the classes, lambdas and method references that are one. */
  private final Map<TypeElement, List<TreePath>> subtypes = new HashMap<>();
  private final Map<TypeElement, Map<String, List<ExecutableElement>>> methods = new HashMap<>();
  private final Trees trees;
  private final Elements elements;

  Dispatch(Compilation compilation) {
    trees = Trees.instance(compilation.task);
    elements = compilation.task.getElements();
    origins = new Origins(trees);
    for (Unit unit : compilation.units) {
      new TreeScanner<Void, TreePath>() {
        @Override
        public Void scan(Tree tree, TreePath parent) {
          if (tree == null) return null;
          TreePath path = parent == null ? new TreePath(unit.tree()) : new TreePath(parent, tree);
          note(unit, path);
          return tree.accept(this, path);
        }
      }.scan(unit.tree(), null);
    }
  }

  /** The id of a method, a constructor, or the tree of a lambda or a method reference. */
  String idOf(Object routine) {
    return ids.computeIfAbsent(routine, key -> "#" + ids.size());
  }

  /** Whether the student's or the provided code declares this class or its member. */
  boolean isInLab(Element element) {
    return declared.contains(element instanceof TypeElement ? element : element.getEnclosingElement());
  }

  /** The class or interface of an expression, or null. */
  TypeElement typeOf(TreePath path) {
    if (path.getLeaf() instanceof NewClassTree creation && creation.getClassBody() != null) {
      return typeOf(new TreePath(path, creation.getClassBody()));
    }
    if (path.getLeaf() instanceof ClassTree) return trees.getElement(path) instanceof TypeElement type ? type : null;
    Object type = trees.getTypeMirror(path);
    if (type instanceof TypeVariable variable) type = variable.getUpperBound();
    return type instanceof DeclaredType known && known.asElement() instanceof TypeElement element ? element : null;
  }

  /** What runs when this method is called on one of these values. */
  Set<String> routinesIn(List<TreePath> values, ExecutableElement method) {
    Set<String> runs = new LinkedHashSet<>();
    for (TreePath value : values) {
      boolean isFunction = isFunction(value.getLeaf());
      TypeElement type = typeOf(value);
      ExecutableElement found = type == null ? method : implementationIn(type, method);
      if (isFunction && found.getModifiers().contains(Modifier.ABSTRACT)) runs.add(idOf(value.getLeaf()));
      else if (isInLab(found)) runs.add(idOf(found));
    }
    return runs;
  }

  /** The id of the link to all that can run when this method is called on this type, or null if there is nothing. */
  String linkFor(TypeElement type, ExecutableElement method) {
    if (!subtypes.containsKey(type)) return null;
    String id = idOf(List.of(type, method));
    implementations.computeIfAbsent(id, key -> routinesIn(subtypes.get(type), method));
    return id;
  }

  private ExecutableElement implementationIn(TypeElement type, ExecutableElement method) {
    for (TypeElement above : Supertypes.supertypesOf(type)) {
      if (!declared.contains(above)) continue;
      for (ExecutableElement other : methodsOf(above, method.getSimpleName().toString())) {
        if (other.equals(method) || elements.overrides(other, method, type)) return other;
      }
    }
    return method;
  }

  /** The nearest method of this name that takes nothing, which may be `Object`'s, or null. */
  ExecutableElement methodWithoutParameters(TypeElement type, String name) {
    List<TypeElement> all = new ArrayList<>(Supertypes.supertypesOf(type));
    all.add(elements.getTypeElement("java.lang.Object"));
    return all
      .stream()
      .flatMap(above -> methodsOf(above, name).stream())
      .filter(method -> method.getParameters().isEmpty())
      .findFirst()
      .orElse(null);
  }

  List<ExecutableElement> methodsOf(TypeElement type, String name) {
    return methods.computeIfAbsent(type, Dispatch::methodsByName).getOrDefault(name, List.of());
  }

  private static Map<String, List<ExecutableElement>> methodsByName(TypeElement type) {
    Map<String, List<ExecutableElement>> byName = new HashMap<>();
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      byName.computeIfAbsent(method.getSimpleName().toString(), key -> new ArrayList<>()).add(method);
    }
    return byName;
  }

  private void note(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    origins.note(path);
    if (isFunction(tree)) nested.add(new Nested(idOf(tree), unit, path));
    if (tree instanceof MethodTree && path.getParentPath().getLeaf() instanceof ClassTree owner) {
      Element method = owner.getSimpleName().isEmpty() ? trees.getElement(path) : null;
      if (method != null) nested.add(new Nested(idOf(method), unit, path));
    }
    TypeElement type = isFunction(tree) || tree instanceof ClassTree ? typeOf(path) : null;
    if (type == null) return;
    if (tree instanceof ClassTree) declared.add(type);
    for (TypeElement above : Supertypes.supertypesOf(type)) {
      // Otherwise comparing or printing an element of a collection would seem to run every class's method.
      if (!CodeNames.isObject(above)) subtypes.computeIfAbsent(above, key -> new ArrayList<>()).add(path);
    }
  }

  private static boolean isFunction(Tree tree) {
    return tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree;
  }
}
