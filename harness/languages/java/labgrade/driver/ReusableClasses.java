package labgrade.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Random;
import labgrade.json.Json;
import labgrade.runtime.RunContext;

/**
 * Classes that serve run after run, with their static fields put back in between. Loading and compiling them again
 * would cost several times what a short run does. It is only for a program whose initialisers are inert.
 */
final class ReusableClasses {

  /** A copy of more would take from the memory that the student may use. */
  private static final int MAX_ELEMENTS = 10_000;
  private static final String NO_RUN = "{\"launch\":0,\"input\":[],\"afterInput\":\"close\"}";

  final Loader loader;
  private boolean holdsGenerator;
  private final Map<Field, Object> fields = new HashMap<>();
  private final Map<Object, Object> arrays = new IdentityHashMap<>();
  private int elements;

  private ReusableClasses(Program program) {
    loader = new Loader(program);
  }

  /** Null where the classes can't all be set up ahead of their use. */
  static ReusableClasses of(Program program, Threads threads) {
    if (!program.pureInitializers) return null;
    // A new generator asks the world for its seed.
    new RunContext(Json.parse(NO_RUN), 0, threads, null).enter();
    try {
      ReusableClasses reusable = new ReusableClasses(program);
      for (String name : program.classes.keySet()) reusable.record(Class.forName(name, true, reusable.loader));
      return reusable.elements <= MAX_ELEMENTS ? reusable : null;
    } catch (ReflectiveOperationException | RuntimeException | Error failure) {
      // A run that needs the class will meet the same failure, and report it.
      return null;
    }
  }

  /** A generator can't be put back, but under a script its state is never seen. */
  boolean supports(Json run) {
    return !holdsGenerator || run.get("script").exists();
  }

  void restore() throws IllegalAccessException {
    for (Map.Entry<Field, Object> field : fields.entrySet()) field.getKey().set(null, field.getValue());
    for (Map.Entry<Object, Object> array : arrays.entrySet()) {
      System.arraycopy(array.getValue(), 0, array.getKey(), 0, Array.getLength(array.getKey()));
    }
  }

  private void record(Class<?> type) throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) continue;
      field.setAccessible(true);
      if (!Modifier.isFinal(field.getModifiers())) fields.put(field, field.get(null));
      recordValue(field.get(null));
    }
  }

  private void recordValue(Object value) {
    holdsGenerator |= value instanceof Random;
    if (value == null || !value.getClass().isArray() || elements > MAX_ELEMENTS) return;
    int length = Array.getLength(value);
    elements += length;
    if (elements > MAX_ELEMENTS) return;
    Object copy = Array.newInstance(value.getClass().getComponentType(), length);
    System.arraycopy(value, 0, copy, 0, length);
    arrays.put(value, copy);
    if (value instanceof Object[] items) for (Object item : items) recordValue(item);
  }
}
