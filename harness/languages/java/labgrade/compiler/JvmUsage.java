package labgrade.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Finds which parts of the JVM a program can affect, from the names in its class files. The driver resets only those
 * parts between runs.
 */
final class JvmUsage {

  /** A program that uses any of these names could affect any part. */
  private static final List<String> REACH_EVERYTHING = List.of(
    "java/lang/reflect/",
    "findStatic",
    "findVirtual",
    "javax/",
    "java/beans/",
    "java/awt/"
  );
  private static final Map<String, List<String>> NAMES_BY_PART = Map.of(
    "threads",
    List.of(
      "java/lang/Thread",
      "java/util/concurrent/",
      "java/util/Timer",
      "parallel",
      "java/lang/Process",
      "java/lang/ref/"
    ),
    "properties",
    List.of("Propert"),
    "processes",
    List.of("java/lang/Process")
  );

  private JvmUsage() {}

  static List<String> of(Collection<ByteArrayOutputStream> classes) {
    StringBuilder all = new StringBuilder();
    for (ByteArrayOutputStream bytes : classes) all.append(bytes.toString(ISO_8859_1));
    String names = all.toString();
    boolean anything = REACH_EVERYTHING.stream().anyMatch(names::contains);
    return NAMES_BY_PART.keySet()
      .stream()
      .filter(part -> anything || NAMES_BY_PART.get(part).stream().anyMatch(names::contains))
      .sorted()
      .toList();
  }
}
