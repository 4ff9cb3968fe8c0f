package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import labgrade.compiler.Compilation.Unit;
import labgrade.json.Json;

/** Makes the `Outline` of `model/outline.ts` from the source as it was handed in, errors and all. */
final class Outliner extends TreePathScanner<Void, Void> {

  private final List<Object> types = new ArrayList<>();
  private final List<Object> routines = new ArrayList<>();
  private final Supertypes supertypes;
  private final Uses uses;
  private Unit unit;

  private Outliner(Compilation compilation) {
    supertypes = new Supertypes(compilation.task);
    uses = new Uses(compilation);
  }

  static Object outline(Compilation compilation) {
    Outliner outliner = new Outliner(compilation);
    List<Object> files = new ArrayList<>();
    for (Unit unit : compilation.units) {
      outliner.unit = unit;
      outliner.scan(unit.tree(), null);
      if (!unit.source().own) continue;
      // The parser recovers fully from a missing semicolon, so the outline is still reliable.
      boolean parsed = compilation.syntaxProblems
        .stream()
        .allMatch(problem -> problem.source() != unit.source() || problem.fullMessage().equals("';' expected"));
      files.add(Json.object("name", unit.source().name, "header", Header.of(unit), "parsed", parsed));
    }
    return Json.object(
      "files",
      files,
      "types",
      outliner.types,
      "routines",
      outliner.routines,
      "links",
      outliner.uses.links()
    );
  }

  /** What an anonymous class does belongs to the routine around it, as with a lambda. */
  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    boolean named = unit.trees().getElement(getCurrentPath()) instanceof TypeElement && !tree.getSimpleName().isEmpty();
    if (named) addType(tree, (TypeElement) unit.trees().getElement(getCurrentPath()));
    return super.visitClass(tree, unused);
  }

  private void addType(ClassTree tree, TypeElement type) {
    List<String> members = new ArrayList<>();
    List<Object> attributes = new ArrayList<>();
    List<Object> initialising = new ArrayList<>();
    for (Tree member : tree.getMembers()) {
      TreePath path = new TreePath(getCurrentPath(), member);
      Element element = unit.trees().getElement(path);
      if (member instanceof MethodTree method) {
        if (element instanceof ExecutableElement executable) addRoutine(path, method, executable, type);
      } else if (!(member instanceof ClassTree)) {
        initialising.addAll(uses.in(unit, path));
      }
      if (!(member instanceof VariableTree field) || element == null) continue;
      Set<Modifier> modifiers = element.getModifiers();
      if (element.getKind() == ElementKind.ENUM_CONSTANT) members.add(field.getName().toString());
      if (modifiers.contains(Modifier.STATIC) && modifiers.contains(Modifier.FINAL)) continue;
      Map<String, Object> attribute = declared(field.getName().toString(), field, modifiers);
      attribute.put("type", typeOf(field.getType()));
      attributes.add(attribute);
    }

    String name = tree.getSimpleName().toString();
    String kind = type.getKind().isInterface() ? "interface" : type.getKind() == ElementKind.ENUM ? "enum" : "class";
    Map<String, Object> outline = Json.object(
      "name",
      name,
      "file",
      unit.source().name,
      "line",
      lineOf(name, tree),
      "kind",
      kind
    );
    outline.put("abstract", kind.equals("class") && type.getModifiers().contains(Modifier.ABSTRACT));
    outline.put("documented", isDocumented(getCurrentPath()));
    outline.put("extends", supertypes.superclassesOf(type));
    outline.put("implements", supertypes.interfacesOf(type));
    outline.put("members", members);
    outline.put("attributes", attributes);
    types.add(outline);

    if (initialising.isEmpty()) return;
    Map<String, Object> body = routine(declared(name, tree, Set.of(Modifier.PRIVATE)), "body", tree, type);
    body.putAll(Json.object("id", "body" + routines.size(), "documented", true, "overrides", false));
    body.putAll(Json.object("abstract", false, "parameters", List.of(), "returns", "", "uses", initialising));
  }

  private void addRoutine(TreePath path, MethodTree tree, ExecutableElement method, TypeElement owner) {
    boolean constructs = method.getKind() == ElementKind.CONSTRUCTOR;
    String name = (constructs ? owner : method).getSimpleName().toString();
    List<Object> parameters = new ArrayList<>();
    for (VariableTree parameter : tree.getParameters()) {
      parameters.add(Json.object("type", typeOf(parameter.getType()), "optional", false));
    }
    Map<String, Object> routine = routine(
      declared(name, tree, method.getModifiers()),
      constructs ? "constructor" : "method",
      tree,
      owner
    );
    routine.put("id", uses.dispatch.idOf(method));
    routine.put("abstract", method.getModifiers().contains(Modifier.ABSTRACT));
    routine.put("documented", unit.end(tree) < 0 || isDocumented(path));
    routine.put("overrides", supertypes.overrides(method, owner));
    routine.put("parameters", parameters);
    routine.put("returns", typeOf(tree.getReturnType()));
    routine.put("uses", uses.in(unit, path));
  }

  private Map<String, Object> routine(Map<String, Object> declared, String kind, Tree tree, TypeElement owner) {
    declared.putAll(Json.object("kind", kind, "owner", owner.getSimpleName().toString(), "file", unit.source().name));
    declared.put("endLine", Math.max((Integer) declared.get("line"), unit.lineAt(unit.end(tree) - 1)));
    routines.add(declared);
    return declared;
  }

  private Map<String, Object> declared(String name, Tree tree, Set<Modifier> modifiers) {
    String visibility = "package";
    for (Modifier modifier : List.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE)) {
      if (modifiers.contains(modifier)) visibility = modifier.toString();
    }
    return Json.object(
      "name",
      name,
      "line",
      lineOf(name, tree),
      "visibility",
      visibility,
      "static",
      modifiers.contains(Modifier.STATIC)
    );
  }

  private boolean isDocumented(TreePath path) {
    String comment = unit.trees().getDocComment(path);
    return comment != null && !comment.isBlank();
  }

  /** The line of the name, which may be below annotations. */
  private int lineOf(String name, Tree tree) {
    int start = Math.max(0, unit.start(tree));
    Matcher found = unit
      .source()
      .maskedSource()
      .find("\\b" + Pattern.quote(name) + "\\b", start);
    return unit.lineAt(found != null && found.start() < unit.end(tree) ? found.start() : start);
  }

  private static String typeOf(Tree type) {
    return type == null ? "" : type.toString().replaceAll("[\\w$]+\\.(?=\\w)", "").replaceAll(",\\s*", ", ");
  }
}
