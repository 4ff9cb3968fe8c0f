package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.JavacTask;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import labgrade.compiler.Compilation.Unit;

/** Writes the constructor call and the methods that a class's supertypes require, so that its stubs compile. */
record InheritedStubs(Unit unit, JavacTask task) {
  /** A call of a superclass's constructor, whose arguments end the run. Empty where the implicit call will do. */
  String superCall(ClassTree tree, StubReason reason) {
    TypeElement type = elementOf(tree);
    if (type == null || type.getSuperclass().getKind() != TypeKind.DECLARED) return "";
    DeclaredType above = (DeclaredType) type.getSuperclass();
    String call = "";
    for (ExecutableElement constructor : ElementFilter.constructorsIn(above.asElement().getEnclosedElements())) {
      if (constructor.getModifiers().contains(Modifier.PRIVATE)) continue;
      if (constructor.getParameters().isEmpty()) return "";
      StringJoiner args = new StringJoiner(", ", "super(", "); ");
      for (TypeMirror parameter : signatureOf(above, constructor).getParameterTypes()) {
        args.add("(" + erase(parameter) + ") " + reason.expression(""));
      }
      call = args.toString();
    }
    return call;
  }

  /** The abstract methods that it fails to implement, each with `statement` for a body. */
  String missingMethods(ClassTree tree, String statement) {
    TypeElement type = elementOf(tree);
    if (type == null) return "";
    List<ExecutableElement> methods = ElementFilter.methodsIn(task.getElements().getAllMembers(type));
    Set<String> present = new HashSet<>();
    for (ExecutableElement method : methods) {
      if (!method.getModifiers().contains(Modifier.ABSTRACT)) present.add(headOf(type, method));
    }
    StringBuilder stubs = new StringBuilder();
    for (ExecutableElement method : methods) {
      if (method.getEnclosingElement() == type || !present.add(headOf(type, method))) continue;
      String returns = erase(signatureOf((DeclaredType) type.asType(), method).getReturnType());
      stubs.append("public " + returns + " " + headOf(type, method) + " { " + statement + " } ");
    }
    return stubs.toString();
  }

  private String headOf(TypeElement type, ExecutableElement method) {
    StringJoiner head = new StringJoiner(", ", method.getSimpleName() + "(", ")");
    List<? extends TypeMirror> parameters = signatureOf((DeclaredType) type.asType(), method).getParameterTypes();
    for (int i = 0; i < parameters.size(); i++) head.add(erase(parameters.get(i)) + " p" + i);
    return head.toString();
  }

  private ExecutableType signatureOf(DeclaredType type, ExecutableElement member) {
    return (ExecutableType) task.getTypes().asMemberOf(type, member);
  }

  private String erase(TypeMirror type) {
    return task.getTypes().erasure(type).toString().replace("...", "[]");
  }

  private TypeElement elementOf(ClassTree tree) {
    return (TypeElement) unit.trees().getElement(unit.trees().getPath(unit.tree(), tree));
  }
}
