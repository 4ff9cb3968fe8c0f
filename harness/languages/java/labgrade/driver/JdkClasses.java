package labgrade.driver;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The JDK's public classes. The commonest packages come first, then the rest of `java.base`, then other modules. */
final class JdkClasses implements ClassSource {

  static final JdkClasses INSTANCE = new JdkClasses();
  static final List<String> COMMON = List.of("java.lang", "java.util", "java.math");

  private final Map<String, List<String>> known = new HashMap<>();

  private JdkClasses() {}

  @Override
  public synchronized List<String> namesOf(String simpleName) {
    if (known.containsKey(simpleName)) return known.get(simpleName);
    Module base = Object.class.getModule();
    List<String> found = new ArrayList<>();
    search(base, COMMON, simpleName, found);
    // The JDK's classes start with a capital, so the first word of a qualified name costs no search.
    boolean searchesOn = found.isEmpty() && Character.isUpperCase(simpleName.charAt(0));
    if (searchesOn) search(base, base.getPackages(), simpleName, found);
    if (searchesOn && found.isEmpty()) {
      for (Module module : ModuleLayer.boot().modules()) search(module, module.getPackages(), simpleName, found);
    }
    known.put(simpleName, found);
    return found;
  }

  private static void search(Module module, Iterable<String> packages, String simpleName, List<String> found) {
    for (String name : packages) {
      Class<?> type = module.isExported(name) ? Class.forName(module, name + "." + simpleName) : null;
      if (type != null && Modifier.isPublic(type.getModifiers())) found.add(type.getName());
    }
  }
}
