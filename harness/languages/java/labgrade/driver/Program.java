package labgrade.driver;

import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
  private final Json sources;

  Program(Json program) {
    broken = program.get("broken");
    pureInitializers = program.get("pureInitializers").raw().equals(true);
    ownFiles = program.texts("ownFiles");
    sources = program.get("sources");
    for (Json entry : program.items("classes")) {
      String name = entry.text("name");
      byte[] bytes = Base64.getDecoder().decode(entry.text("bytes"));
      classes.put(name, bytes);
      String simple = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
      if (sourceOf(name).contains("/") && broken.get(simple).exists()) continue;
      if (!names.containsKey(simple) || rankOf(name) <= rankOf(names.get(simple))) names.put(simple, name);
    }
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
    return sources.get(className).exists() ? sources.text(className) : "";
  }

  /** A top-level class comes before a nested one, and the spec's file before another of its name. */
  private int rankOf(String className) {
    return (className.contains("$") ? 2 : 0) + (sourceOf(className).contains("/") ? 1 : 0);
  }
}
