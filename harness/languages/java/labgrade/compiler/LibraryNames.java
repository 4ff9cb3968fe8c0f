package labgrade.compiler;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Elements;

/** Says which of the names in a spec's rules are packages, classes or members of the JDK or of a library. */
final class LibraryNames {

  /** The usual packages come first, because each one that is searched has to be listed. */
  private final Set<String> packages = new LinkedHashSet<>(List.of("java.lang", "java.util", "java.io", ""));
  private final Elements elements;

  private LibraryNames(Compilation compilation) {
    elements = compilation.task.getElements();
    packages.addAll(LibraryClass.packages());
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) if (module.isExported(name)) packages.add(name);
    }
  }

  static List<String> known(List<String> names) throws IOException {
    Compilation compilation = new Compilation(List.of(new Source("Names.java", "", true)), false).analyze();
    return names.stream().filter(new LibraryNames(compilation)::exists).toList();
  }

  private boolean exists(String name) {
    if (packages.stream().anyMatch(home -> (home + ".").startsWith(name + "."))) return true;
    if (!name.matches("[\\p{javaJavaIdentifierPart}.]+")) return false;
    List<String> parts = Arrays.asList(name.split("\\."));
    for (int end = 2; end <= parts.size(); end++) {
      if (!packages.contains(String.join(".", parts.subList(0, end - 1)))) continue;
      if (has(elements.getTypeElement(String.join(".", parts.subList(0, end))), parts.subList(end, parts.size()))) {
        return true;
      }
    }
    if (!Character.isUpperCase(name.charAt(0))) return false;
    for (String home : packages) {
      TypeElement type = elements.getTypeElement(home.isEmpty() ? parts.get(0) : home + "." + parts.get(0));
      if (has(type, parts.subList(1, parts.size()))) return true;
    }
    return false;
  }

  private boolean has(Element element, List<String> members) {
    if (element == null || members.isEmpty()) return element != null;
    boolean isField = element instanceof VariableElement && element.asType() instanceof DeclaredType;
    Element owner = isField ? ((DeclaredType) element.asType()).asElement() : element;
    if (!(owner instanceof TypeElement type)) return false;
    for (Element member : elements.getAllMembers(type)) {
      if (member.getSimpleName().contentEquals(members.get(0)) && has(member, members.subList(1, members.size()))) {
        return true;
      }
    }
    return false;
  }
}
