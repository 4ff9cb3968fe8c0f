package labgrade.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What of the JVM a program can get at, going by the names in its class files. The driver renews only that. */
final class Reach {

  /** Through these it can get at anything. */
  private static final List<String> ANYTHING = List.of(
    "java/lang/reflect/",
    "findStatic",
    "findVirtual",
    "javax/",
    "java/beans/",
    "java/awt/"
  );
  private static final Map<String, List<String>> SIGNS = Map.of(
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

  private Reach() {}

  static List<String> of(Collection<ByteArrayOutputStream> classes) {
    StringBuilder all = new StringBuilder();
    for (ByteArrayOutputStream bytes : classes) all.append(bytes.toString(ISO_8859_1));
    String names = all.toString();
    boolean anything = ANYTHING.stream().anyMatch(names::contains);
    return SIGNS.keySet()
      .stream()
      .filter(part -> anything || SIGNS.get(part).stream().anyMatch(names::contains))
      .sorted()
      .toList();
  }
}
