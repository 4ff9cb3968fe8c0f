package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import labgrade.compiler.Compilation.Unit;
import labgrade.runtime.Reflection;

/**
 * Replaces uses of the JDK with our stand-ins, in source that compiles. It matches resolved names and never their
 * spelling.
 */
final class Rewriter extends TreePathScanner<Void, Void> {

  private static final String RUNTIME = StandIns.PACKAGE + ".";

  /**
   * `roots` are the binary names of the classes that now extend `Identity`. It `isSimple` if `ClassRewriter` knows every
   * edit that was made.
   */
  record Result(List<Source> sources, Set<String> roots, boolean isSimple) {}

  private final Unit unit;
  private final List<TypeElement> roots = new ArrayList<>();
  /** How many of the edits use one of `ClassRewriter.NAMES`. */
  private int simpleEdits;

  private Rewriter(Unit unit) {
    this.unit = unit;
  }

  static Result rewrite(Compilation compilation) {
    List<Source> rewritten = new ArrayList<>();
    Set<String> roots = new HashSet<>();
    boolean isSimple = true;
    for (Unit unit : compilation.units) {
      Rewriter rewriter = new Rewriter(unit);
      rewriter.scan(unit.tree(), null);
      for (TypeElement root : rewriter.roots) roots.add(compilation.task.getElements().getBinaryName(root).toString());
      isSimple &= unit.source().editCount() == rewriter.roots.size() + rewriter.simpleEdits;
      rewritten.add(unit.source().edited());
    }
    return new Result(rewritten, roots, isSimple);
  }

  /** Imports can stay, since stand-ins are named in full. */
  @Override
  public Void visitImport(ImportTree tree, Void unused) {
    return null;
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    if (tree.getKind() == Tree.Kind.CLASS && tree.getExtendsClause() == null && !tree.getSimpleName().isEmpty()) {
      String head =
        "\\bclass\\s+" + Pattern.quote(tree.getSimpleName().toString()) + "\\b[^{]*?(?=\\b(implements|permits)\\b|\\{)";
      Matcher found = unit
        .source()
        .maskedSource()
        .find(head, Math.max(0, unit.start(tree)));
      if (found != null) {
        unit.source().insert(found.end(), " extends " + RUNTIME + "Identity ");
        if (element() instanceof TypeElement type) roots.add(type);
      }
    }
    return super.visitClass(tree, unused);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void unused) {
    Element element = element();
    boolean imported = element instanceof ExecutableElement && element.getModifiers().contains(Modifier.STATIC);
    if (imported && StandIns.TYPES.contains(ownerOf(element))) {
      replace(tree, RUNTIME + element.getEnclosingElement().getSimpleName() + "." + tree.getName());
    } else if (!tree.getName().contentEquals("super") && !tree.getName().contentEquals("this")) {
      replaceName(tree, element);
    }
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
    Element element = element();
    if (nameOf(element).equals("java.util.concurrent.TimeUnit.sleep")) {
      wrap(tree.getExpression(), "new " + RUNTIME + "Time.Unit");
    }
    return replaceName(tree, element) ? null : super.visitMemberSelect(tree, unused);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
    Element element = element();
    String member = StandIns.MEMBERS.get(nameOf(element));
    if (member != null) replace(tree, RUNTIME + member.replace(".", "::"));
    else if (isNow(element) && parametersOf(element).isEmpty()) {
      replace(tree, "() -> " + nameOf(element) + "(" + RUNTIME + "Time.clock())");
    } else if (reveals(element) && parametersOf(element).isEmpty() && isOnType(tree)) {
      replace(tree, "$type -> " + RUNTIME + "Reflection.asWritten($type." + tree.getName() + "())");
    } else super.visitMemberReference(tree, unused);
    return null;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    Element element = element();
    if (isNow(element) && tree.getArguments().isEmpty()) addArgument(tree, RUNTIME + "Time.clock()");
    if (isNow(element) && parametersOf(element).equals("java.time.ZoneId")) {
      wrap(tree.getArguments().get(0), RUNTIME + "Time.clock");
    }
    if (nameOf(element).equals("java.util.Calendar.getInstance")) wrap(tree, RUNTIME + "Time.reset");
    if (reveals(element)) wrap(tree, RUNTIME + "Reflection.asWritten");
    return super.visitMethodInvocation(tree, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree tree, Void unused) {
    Element element = element();
    String type = ownerOf(element);
    if (type.equals("java.util.Date") && tree.getArguments().isEmpty()) {
      addArgument(tree, RUNTIME + "Time.currentTimeMillis()");
    }
    if (type.equals("java.util.GregorianCalendar") && tree.getArguments().size() < 3) {
      wrap(tree, RUNTIME + "Time.reset");
    }
    if (type.startsWith("java.io.File") && parametersOf(element).equals("java.io.FileDescriptor")) {
      if (type.endsWith("Stream")) {
        String factory = type.endsWith("InputStream") ? "Streams.input" : "Streams.output";
        unit.source().replace(unit.start(tree), unit.end(tree.getIdentifier()), RUNTIME + factory);
      } else {
        wrap(tree.getArguments().get(0), RUNTIME + "Streams.refuse");
      }
    }
    return super.visitNewClass(tree, unused);
  }

  private boolean replaceName(ExpressionTree tree, Element element) {
    String name = nameOf(element);
    int before = unit.source().editCount();
    if (StandIns.TYPES.contains(name)) replace(tree, RUNTIME + element.getSimpleName());
    else if (StandIns.MEMBERS.containsKey(name)) replace(tree, RUNTIME + StandIns.MEMBERS.get(name));
    else return false;
    if (ClassRewriter.NAMES.contains(name)) simpleEdits += unit.source().editCount() - before;
    return true;
  }

  private void replace(Tree tree, String text) {
    // The type of a `var` or of a lambda's parameter is in the tree, but not in the source.
    if (unit.start(tree) >= 0 && unit.end(tree) > unit.start(tree)) unit.replace(tree, text);
  }

  private void wrap(Tree tree, String function) {
    unit.source().insert(unit.start(tree), function + "(");
    unit.source().insert(unit.end(tree), ")");
  }

  private void addArgument(Tree call, String argument) {
    unit.source().insert(unit.end(call) - 1, argument);
  }

  private Element element() {
    return unit.trees().getElement(getCurrentPath());
  }

  /** Whether it is a reference such as `Class::getSuperclass`, whose receiver is an argument. */
  private boolean isOnType(MemberReferenceTree tree) {
    // An implicit lambda would leave javac unable to infer some comparators, so the much-used `getName` stays as it is.
    if (!tree.getName().toString().endsWith("Superclass")) return false;
    return unit.trees().getElement(new TreePath(getCurrentPath(), tree.getQualifierExpression())) instanceof
      TypeElement;
  }

  private static boolean reveals(Element element) {
    return (
      ownerOf(element).equals("java.lang.Class") && Reflection.REVEALING.contains(element.getSimpleName().toString())
    );
  }

  private static boolean isNow(Element element) {
    return ownerOf(element).startsWith("java.time.") && element.getSimpleName().contentEquals("now");
  }

  private static String parametersOf(Element element) {
    return String.join(
      ",",
      ((ExecutableElement) element)
        .getParameters()
        .stream()
        .map(p -> p.asType().toString())
        .toList()
    );
  }

  private static String ownerOf(Element element) {
    return element != null && element.getEnclosingElement() instanceof TypeElement owner ? nameOf(owner) : "";
  }

  private static String nameOf(Element element) {
    if (element instanceof TypeElement type) return type.getQualifiedName().toString();
    return element == null ? "" : ownerOf(element) + "." + element.getSimpleName();
  }
}
