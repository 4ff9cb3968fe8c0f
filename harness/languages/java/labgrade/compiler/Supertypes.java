package labgrade.compiler;

import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** What a class inherits. A supertype that is missing still counts, by its name. */
record Supertypes(JavacTask task) {
  private static final Set<String> IMPLICIT = Set.of("java.lang.Object", "java.lang.Enum", "java.lang.Record");

  /** Nearest first. */
  List<String> superclassesOf(TypeElement type) {
    List<String> names = new ArrayList<>();
    for (TypeElement above : classesFrom(type)) {
      if (above != type && !IMPLICIT.contains(above.getQualifiedName().toString())) {
        names.add(above.getSimpleName().toString());
      }
    }
    return names;
  }

  List<String> interfacesOf(TypeElement type) {
    List<TypeElement> all = supertypesOf(type);
    return all
      .subList(classesFrom(type).size(), all.size())
      .stream()
      .map(above -> above.getSimpleName().toString())
      .toList();
  }

  boolean overrides(ExecutableElement method, TypeElement owner) {
    for (TypeElement above : supertypesOf(owner)) {
      for (ExecutableElement other : ElementFilter.methodsIn(above.getEnclosedElements())) {
        if (
          other.getSimpleName().equals(method.getSimpleName()) && task.getElements().overrides(method, other, owner)
        ) {
          return true;
        }
      }
    }
    return false;
  }

  /** The class, its superclasses, and then all their interfaces. */
  static List<TypeElement> supertypesOf(TypeElement type) {
    List<TypeElement> all = classesFrom(type);
    for (int i = 0; i < all.size(); i++) {
      for (TypeMirror above : all.get(i).getInterfaces()) add(all, above);
    }
    return all;
  }

  private static List<TypeElement> classesFrom(TypeElement type) {
    List<TypeElement> classes = new ArrayList<>(List.of(type));
    for (int i = 0; i < classes.size(); i++) add(classes, classes.get(i).getSuperclass());
    return classes;
  }

  private static void add(List<TypeElement> all, TypeMirror type) {
    if (
      type instanceof DeclaredType declared &&
      declared.asElement() instanceof TypeElement element &&
      !all.contains(element)
    ) {
      all.add(element);
    }
  }
}
