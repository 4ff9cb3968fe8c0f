package labgrade.compiler;

import static labgrade.compiler.ConstantPool.entry;
import static labgrade.compiler.ConstantPool.textEntry;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Makes the commonest of `Rewriter`'s edits in class files instead, which saves most programs a second pass of javac.
 */
final class ClassRewriter {

  /** The types whose stand-ins have all their members, and the static methods whose stand-ins have their signatures. */
  static final Set<String> NAMES = Set.of(
    "java.util.Random",
    "java.util.concurrent.ThreadLocalRandom",
    "java.lang.Math.random",
    "java.lang.System.currentTimeMillis",
    "java.lang.System.nanoTime",
    "java.lang.System.exit"
  );

  private static final String THREAD_LOCAL_RANDOM = "java/util/concurrent/ThreadLocalRandom";
  private static final Map<String, String> TYPES = Map.of(
    "java/util/Random",
    "Random",
    THREAD_LOCAL_RANDOM,
    "ThreadLocalRandom"
  );
  private static final String RUNTIME = "labgrade/runtime/";
  private static final int SUPERCLASS_AT = 4;
  private static final int LOAD_THIS = 42;
  private static final int INVOKE_SPECIAL = 183;

  private ClassRewriter() {}

  /**
   * The class files by binary name, or null if only their source can be rewritten. The `roots` are the classes that are
   * to extend `Identity`.
   */
  static Map<String, byte[]> rewrite(Map<String, byte[]> classes, Set<String> roots) {
    Map<String, ConstantPool> pools = new TreeMap<>();
    Set<String> own = classes.keySet();
    for (String name : classes.keySet()) {
      pools.put(name, new ConstantPool(classes.get(name)));
      String parent = superclassOf(pools.get(name));
      // A member that is inherited is named as the subclass's own. None in `java.lang` takes or returns a generator.
      if (!parent.startsWith("java/lang/") && !own.contains(parent.replace('/', '.'))) own = Set.of();
    }
    Map<String, byte[]> rewritten = new TreeMap<>();
    for (String name : pools.keySet()) {
      ConstantPool pool = pools.get(name);
      if (!canRename(pool, own)) return null;
      for (int i = 1, size = pool.size(); i < size; i++) {
        if (pool.tag(i) == ConstantPool.METHOD) redirect(pool, i);
        if (pool.tag(i) == ConstantPool.TEXT) pool.set(i, textEntry(LibraryRewriter.renamed(pool.text(i), TYPES)));
      }
      if (roots.contains(name)) extendIdentity(pool);
      rewritten.put(name, pool.toClassFile());
    }
    return rewritten;
  }

  /** A string keeps its text, and only javac can tell how a stand-in fits a subclass or another class's signature. */
  private static boolean canRename(ConstantPool pool, Set<String> own) {
    if (hasType(superclassOf(pool))) return false;
    for (int i = 1; i < pool.size(); i++) {
      if (pool.tag(i) == ConstantPool.STRING && hasType(pool.text(pool.part(i, 0)))) return false;
      if (pool.tag(i) < ConstantPool.FIELD || pool.tag(i) > ConstantPool.INTERFACE_METHOD) continue;
      String owner = ownerOf(pool, i);
      boolean isCurrent = owner.equals(THREAD_LOCAL_RANDOM) && nameOf(pool, i).equals("current");
      if (isCurrent || own.contains(owner.replace('/', '.'))) continue;
      if (hasType(pool.text(pool.part(pool.part(i, 1), 1)))) return false;
    }
    return true;
  }

  private static boolean hasType(String text) {
    return !LibraryRewriter.renamed(text, TYPES).equals(text);
  }

  private static void redirect(ConstantPool pool, int method) {
    String name = ownerOf(pool, method).replace('/', '.') + "." + nameOf(pool, method);
    if (!NAMES.contains(name) || !StandIns.MEMBERS.containsKey(name)) return;
    int owner = addClass(pool, StandIns.MEMBERS.get(name).split("\\.")[0]);
    pool.set(method, entry(ConstantPool.METHOD, owner, pool.part(method, 1)));
  }

  /** Only constructors need changing, since the JVM starts any other `super` call at the direct superclass. */
  private static void extendIdentity(ConstantPool pool) {
    ByteBuffer file = pool.rest();
    int identity = addClass(pool, "Identity");
    int signature = pool.add(
      entry(ConstantPool.NAME_AND_TYPE, pool.add(textEntry("<init>")), pool.add(textEntry("()V")))
    );
    int constructor = pool.add(entry(ConstantPool.METHOD, identity, signature));
    file.putChar(SUPERCLASS_AT, (char) identity);
    int[] previous = { 0 };
    Instructions.forEach(pool, at -> {
      int code = file.get(at) & 0xff;
      // In `new Object()` the same call follows a `dup`.
      if (code == INVOKE_SPECIAL && previous[0] == LOAD_THIS) {
        int method = file.getChar(at + 1);
        boolean isSuper = ownerOf(pool, method).equals("java/lang/Object") && nameOf(pool, method).equals("<init>");
        if (isSuper) file.putChar(at + 1, (char) constructor);
      }
      previous[0] = code;
    });
  }

  private static int addClass(ConstantPool pool, String standIn) {
    return pool.add(entry(ConstantPool.CLASS, pool.add(textEntry(RUNTIME + standIn))));
  }

  private static String superclassOf(ConstantPool pool) {
    return pool.text(pool.part(pool.rest().getChar(SUPERCLASS_AT), 0));
  }

  private static String ownerOf(ConstantPool pool, int member) {
    return pool.text(pool.part(pool.part(member, 0), 0));
  }

  private static String nameOf(ConstantPool pool, int member) {
    return pool.text(pool.part(pool.part(member, 1), 0));
  }
}
