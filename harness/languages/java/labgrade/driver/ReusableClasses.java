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
 * Classes that are reused between runs, with their static fields restored each time. Loading and compiling them again
 * would cost several times as much as a short run. This is only for a program whose static initialisers are pure.
 */
final class ReusableClasses {

  /** Saving more array elements than this would use up memory that the student is allowed. */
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

  /** Returns null if the classes can't all be initialised in advance. */
  static ReusableClasses of(Program program, Threads threads) {
    if (!program.pureInitializers) return null;
    // A new random generator takes its seed from the run context, so there must be one.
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

  /**
   * Neither a library's state nor a random generator's can be restored, but a run with scripted dice never sees a
   * generator's.
   */
  boolean supports(Json run) {
    return !loader.usesLibrary() && (!holdsGenerator || run.get("script").exists());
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
