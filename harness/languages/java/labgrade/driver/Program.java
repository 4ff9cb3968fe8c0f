package labgrade.driver;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import labgrade.compiler.Helpers;
import labgrade.compiler.SuiteRewriter;
import labgrade.json.Json;

/** A compiled submission, as the compiler's `Builder` wrote it. */
final class Program {

  /** Class files by binary name. */
  final Map<String, byte[]> classes = new HashMap<>();
  /** Binary names by simple name. */
  final Map<String, String> names = new LinkedHashMap<>();
  /** For each class that could not be compiled, by simple name, the ending of a run that needs it. */
  final Json broken;
  /** Whether its static initialisers do nothing that a run could notice. */
  final boolean pureInitializers;
  private final List<String> ownFiles;
  private final List<String> labNames;
  private final Map<String, String> sources = new HashMap<>();

  Program(Json program) {
    broken = program.get("broken");
    pureInitializers = program.get("pureInitializers").raw().equals(true);
    ownFiles = program.texts("ownFiles");
    labNames = program.texts("labNames");
    add(program);
  }

  /** A copy with the classes in a run's `changes` in place of its own. */
  Program(Program base, Json changes) {
    broken = base.broken;
    pureInitializers = false;
    ownFiles = base.ownFiles;
    labNames = base.labNames;
    classes.putAll(base.classes);
    names.putAll(base.names);
    sources.putAll(base.sources);
    add(changes);
  }

  private void add(Json program) {
    for (Json entry : program.items("classes")) {
      String name = entry.text("name");
      byte[] bytes = Base64.getDecoder().decode(entry.text("bytes"));
      if (program.get("sources").get(name).exists()) sources.put(name, program.get("sources").text(name));
      classes.put(name, Frameworks.LOADER != null && isHelper(name) ? SuiteRewriter.ofSuite(bytes) : bytes);
      String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
      simple = simple.replace(Helpers.RENAMED, "");
      if (isHelper(name) && labNames.contains(simple)) continue;
      if (sourceOf(name).contains("/") && broken.get(simple).exists()) continue;
      if (!names.containsKey(simple) || rankOf(name) <= rankOf(names.get(simple))) names.put(simple, name);
    }
  }

  /** The binary names of the classes in which a step's plain function may be, in the order to try them. */
  List<String> ownersOf(String function) {
    List<String> owners = new ArrayList<>();
    if (!labNames.contains(function)) for (String name : names.values()) if (isHelper(name)) owners.add(name);
    for (String name : names.values()) if (!isHelper(name)) owners.add(name);
    return owners;
  }

  /** Whether a step means a helper's class by this name, and the helper was dropped for its errors. */
  boolean isBrokenHelper(String name) {
    return !labNames.contains(name) && broken.get(Helpers.PREFIX + name).exists();
  }

  boolean owns(StackTraceElement frame) {
    return classes.containsKey(frame.getClassName()) && ownFiles.contains(sourceOf(frame.getClassName()));
  }

  /** Whether students write this class. */
  boolean isOwn(Class<?> type) {
    return classes.containsKey(type.getName()) && ownFiles.contains(sourceOf(type.getName()));
  }

  /** The name by which findings know the file of a class. */
  String sourceOf(String className) {
    return sources.getOrDefault(className, "");
  }

  /** The binary names of a file's classes, in order. */
  List<String> classesOf(String file) {
    List<String> found = new ArrayList<>();
    for (String name : classes.keySet()) if (sourceOf(name).equals(file)) found.add(name);
    found.sort(null);
    return found;
  }

  private boolean isHelper(String className) {
    return sourceOf(className).startsWith(Helpers.PREFIX);
  }

  /** A helper comes first. Then a top-level class comes before a nested one, and the spec's file before its namesake. */
  private int rankOf(String className) {
    if (isHelper(className)) return className.contains("$") ? -1 : -2;
    return (className.contains("$") ? 2 : 0) + (sourceOf(className).contains("/") ? 1 : 0);
  }
}
