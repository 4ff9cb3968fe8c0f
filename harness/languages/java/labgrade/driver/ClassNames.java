package labgrade.driver;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import labgrade.json.Json;

/** Finds the class that a name in a step means: the lab's own, or else the only one that its sources have. */
final class ClassNames {

  private static final Map<String, String> STAND_INS = Map.of(
    "java.util.Random",
    "labgrade.runtime.Random",
    "java.util.SplittableRandom",
    "labgrade.runtime.SplittableRandom",
    "java.util.concurrent.ThreadLocalRandom",
    "labgrade.runtime.ThreadLocalRandom",
    "java.security.SecureRandom",
    "labgrade.runtime.SecureRandom"
  );

  private final Map<String, Boolean> borrowed = new TreeMap<>();
  private final Loader loader;

  ClassNames(Loader loader) {
    this.loader = loader;
  }

  /** The `borrowed` of `model/run.ts` since the last call, or null. */
  List<Object> takeBorrowed() {
    List<Object> all = new ArrayList<>();
    for (String name : borrowed.keySet()) all.add(Json.object("name", name, "isCommon", borrowed.get(name)));
    borrowed.clear();
    return all.isEmpty() ? null : all;
  }

  Class<?> need(String name) {
    Class<?> type = find(name);
    if (type == null) throw new MissingNameException("There is no class called " + name + ".");
    return type;
  }

  /** The class that comes before a dot, or null where only the start of the name is a class, as in `System.out`. */
  Class<?> findBeforeDot(String name) {
    Class<?> type = find(name);
    if (type != null) return type;
    for (int dot = name.indexOf('.'); dot != -1; dot = name.indexOf('.', dot + 1)) {
      if (find(name.substring(0, dot)) != null) return null;
    }
    return need(name);
  }

  /** The class of a simple or a qualified name, or null. */
  Class<?> find(String name) {
    int dot = name.lastIndexOf('.');
    if (dot == -1) return findSimple(name);
    Class<?> outer = find(name.substring(0, dot));
    if (outer == null) return findQualified(name);
    // Listing the nested classes loads them all, and a name in lower case is that of a field.
    String inner = name.substring(dot + 1);
    return Character.isLowerCase(inner.charAt(0)) && !Fields.isOfLab(outer) ? null : nestedIn(outer, inner);
  }

  private static Class<?> nestedIn(Class<?> outer, String name) {
    for (Class<?> owner : Members.hierarchyOf(outer)) {
      for (Class<?> nested : owner.getDeclaredClasses()) if (nested.getSimpleName().equals(name)) return nested;
    }
    return null;
  }

  private Class<?> findSimple(String name) {
    Class<?> own = loader.named(name);
    if (own != null) return own;
    Set<String> fitting = new TreeSet<>();
    for (ClassSource source : loader.sources()) {
      for (String qualified : source.namesOf(name)) if (findQualified(qualified) != null) fitting.add(qualified);
    }
    if (fitting.isEmpty()) return null;
    // For a library's class in the unnamed package, this is the qualified name.
    if (fitting.contains(name)) fitting.retainAll(Set.of(name));
    if (fitting.size() > 1) throw new MissingNameException(
      name + " could be " + String.join(" or ", fitting) + ", so the step needs its qualified name."
    );
    String qualified = fitting.iterator().next();
    String home = qualified.substring(0, Math.max(0, qualified.lastIndexOf('.')));
    borrowed.put(name, JdkClasses.COMMON.contains(home) || STAND_INS.containsKey(qualified));
    return findQualified(qualified);
  }

  private Class<?> findQualified(String name) {
    Class<?> type = name.startsWith("labgrade.") ? null : loader.find(STAND_INS.getOrDefault(name, name));
    if (type == null || loader.program.classes.containsKey(name)) return type;
    boolean isOpen = Modifier.isPublic(type.getModifiers()) && type.getModule().isExported(type.getPackageName());
    return isOpen ? type : null;
  }
}
