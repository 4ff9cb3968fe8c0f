package labgrade.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import labgrade.runtime.Identity;

/**
 * Numbers objects by identity. An `IdentityHashMap` would take quadratic time, since this JVM gives every object one
 * identity hash. Of many alike objects that are not the lab's own, some may get several numbers, which only makes
 * their description longer.
 */
final class ObjectIndex {

  private static final int MAX_ALIKE = 128;
  private static final Field SERIAL = serialField();
  private static int serials;

  private static final class Bucket {

    final List<Object> objects = new ArrayList<>(1);
    final List<Integer> indexes = new ArrayList<>(1);
    int met;
  }

  private final Map<Integer, Bucket> buckets = new HashMap<>();
  private int size;

  /** The number of this object, which is the next unused one if it is new. */
  int indexOf(Object object) {
    Bucket bucket = buckets.get(hashOf(object));
    if (bucket == null) buckets.put(hashOf(object), (bucket = new Bucket()));
    for (int i = 0; i < bucket.objects.size(); i++) if (bucket.objects.get(i) == object) return bucket.indexes.get(i);
    // Keeping one at each power of two is enough to find a cycle.
    if (++bucket.met <= MAX_ALIKE || Integer.bitCount(bucket.met) == 1) {
      bucket.objects.add(object);
      bucket.indexes.add(size);
    }
    return size++;
  }

  boolean add(Object object) {
    int next = size;
    return indexOf(object) == next;
  }

  private static int hashOf(Object object) {
    try {
      if (object instanceof Identity) {
        if (SERIAL.getInt(object) == 0) SERIAL.setInt(object, ++serials);
        return SERIAL.getInt(object);
      }
      int hash = object.getClass().getName().hashCode();
      for (Field field : Fields.of(object.getClass())) {
        Object held = field.get(object);
        if (held instanceof Identity) hash = 31 * hash + hashOf(held);
        else if (held != null && Shapes.isLeaf(held)) hash = 31 * hash + held.hashCode();
      }
      return hash;
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Field serialField() {
    try {
      Field field = Identity.class.getDeclaredField("serial");
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
