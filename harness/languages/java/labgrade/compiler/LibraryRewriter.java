package labgrade.compiler;

import static labgrade.compiler.ConstantPool.entry;
import static labgrade.compiler.ConstantPool.textEntry;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import labgrade.library.Jars;

/** Replaces uses of the JDK with our stand-ins in a library's class files, as `Rewriter` does in source. */
public final class LibraryRewriter {

  private static final String RUNTIME = "labgrade/runtime/";
  /** A library's windows are never shown, so one that draws can run without a display. */
  private static final Map<String, String> DISPLAY = Map.of(
    "javax/swing/JFrame",
    "UnseenWindow",
    "java/awt/Frame",
    "UnseenWindow",
    "java/awt/Window",
    "UnseenWindow",
    "java/awt/Toolkit",
    "UnseenToolkit"
  );
  /** A call of an instance method can't be redirected to a static one. */
  private static final Set<String> INSTANCE_OWNERS = Set.of(
    "java/lang/Runtime",
    "java/util/random/RandomGeneratorFactory"
  );
  private static final Set<String> DATED = Set.of(
    "Instant",
    "LocalDate",
    "LocalDateTime",
    "LocalTime",
    "ZonedDateTime"
  );
  private static final Map<String, String> GENERAL = new HashMap<>();
  private static final Map<String, byte[]> REWRITTEN = new ConcurrentHashMap<>();

  static {
    for (String type : StandIns.TYPES) GENERAL.put(type.replace('.', '/'), type.substring(type.lastIndexOf('.') + 1));
  }

  private LibraryRewriter() {}

  /** The rewritten class file for a binary name, or null if no library has it. */
  public static byte[] classFile(String name) {
    if (REWRITTEN.containsKey(name)) return REWRITTEN.get(name);
    byte[] original = Jars.classFile(name);
    if (original != null) REWRITTEN.put(name, rewrite(new ConstantPool(original)));
    return REWRITTEN.get(name);
  }

  private static byte[] rewrite(ConstantPool pool) {
    int size = pool.size();
    for (int i = 1; i < size; i++) {
      if (pool.tag(i) >= ConstantPool.FIELD && pool.tag(i) <= ConstantPool.INTERFACE_METHOD) redirect(pool, i);
    }
    for (int i = 1; i < size; i++) {
      if (pool.tag(i) == ConstantPool.TEXT) pool.set(i, textEntry(renamed(renamed(pool.text(i), GENERAL), DISPLAY)));
    }
    return pool.toClassFile();
  }

  /** The entries that this adds are past those in which types are renamed. */
  private static void redirect(ConstantPool pool, int member) {
    String owner = pool.text(pool.part(pool.part(member, 0), 0));
    if (!owner.startsWith("java/") && !owner.startsWith("javax/")) return;
    if (GENERAL.containsKey(owner) || DISPLAY.containsKey(owner) || INSTANCE_OWNERS.contains(owner)) return;
    String name = pool.text(pool.part(pool.part(member, 1), 0));
    String type = pool.text(pool.part(pool.part(member, 1), 1));
    String standIn = standInOf(owner, name, type);
    if (standIn == null) {
      // The JDK's methods keep their own types. With a window among them, the call fails only if it is made.
      if (renamed(type, GENERAL).equals(type)) return;
      pool.set(member, entry(pool.tag(member), pool.part(member, 0), nameAndType(pool, name, type)));
      return;
    }
    String[] parts = standIn.split("\\.");
    int newOwner = pool.add(entry(ConstantPool.CLASS, pool.add(textEntry(RUNTIME + parts[0]))));
    String newType = renamed(type.replace("Ljava/util/Random;", "Ljava/util/random/RandomGenerator;"), GENERAL);
    // No stand-in is an interface.
    int tag = Math.min(pool.tag(member), ConstantPool.INTERFACE_METHOD - 1);
    pool.set(member, entry(tag, newOwner, nameAndType(pool, parts[1], newType)));
  }

  private static String standInOf(String owner, String name, String type) {
    String simple = owner.substring(owner.lastIndexOf('/') + 1);
    if (name.equals("now") && type.startsWith("()") && DATED.contains(simple)) return "Now.as" + simple;
    return StandIns.MEMBERS.get(owner.replace('/', '.') + "." + name);
  }

  private static int nameAndType(ConstantPool pool, String name, String type) {
    return pool.add(entry(ConstantPool.NAME_AND_TYPE, pool.add(textEntry(name)), pool.add(textEntry(type))));
  }

  /** `text` may be a class's name, or a descriptor or signature that mentions classes. */
  static String renamed(String text, Map<String, String> standIns) {
    if (!text.contains("java")) return text;
    if (standIns.containsKey(text)) return RUNTIME + standIns.get(text);
    String result = text;
    for (Map.Entry<String, String> type : standIns.entrySet()) {
      if (!result.contains(type.getKey())) continue;
      result = result.replace("L" + type.getKey() + ";", "L" + RUNTIME + type.getValue() + ";");
    }
    return result;
  }
}
