package labgrade.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import labgrade.json.Json;
import labgrade.runtime.Dice;

/** Says what the content of an object is, under one step's `Reading`. */
final class Shapes {

  /** A part's JSON is `head`, with the `items` under `key`. Each has a name if there are `names`. */
  record Shape(Map<String, Object> head, String key, List<String> names, Iterable<?> items) {}

  /** Takes the place of a member whose getter threw. */
  record Threw(String type) {}

  private static final int MAX_STORED = 2_000_000;
  /** These have no `equals`, but their text is their content. */
  private static final Set<String> KNOWN_BY_TEXT = Set.of(
    "StringJoiner",
    "StringWriter",
    "Pattern",
    "AtomicBoolean",
    "Class",
    "IntSummaryStatistics",
    "LongSummaryStatistics",
    "DoubleSummaryStatistics"
  );

  private final Program program;
  private final String fields;
  private final Getters getters;
  private final int depth;
  private ObjectIndex stored;

  Shapes(Program program, Json reading, Dice dice) {
    this.program = program;
    fields = reading.exists() ? reading.text("fields") : "provided";
    Json members = reading.exists() ? reading.get("members") : reading;
    getters = members.exists() ? new Getters(members, dice) : null;
    depth = members.exists() ? (int) members.number("depth") : 0;
  }

  static boolean isLeaf(Object value) {
    if (value instanceof Number) return value.getClass().getClassLoader() == null;
    boolean isText = value instanceof String || value instanceof Character;
    return isText || value == null || value instanceof Boolean || value instanceof Enum || value instanceof Threw;
  }

  /** A lambda's or an anonymous class's own name would differ between two programs. */
  static String nameOf(Class<?> type) {
    if (!type.isAnonymousClass() && !type.isSynthetic()) return type.getSimpleName();
    return (type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass()).getSimpleName();
  }

  /** `derived` is how many of the objects on the way to this one were made by getters. */
  Shape shapeOf(Object value, int derived) {
    Shape container = containerOf(value);
    if (container != null) return container;
    Class<?> type = value.getClass();
    if (type.isRecord() && Fields.isOfLab(type)) {
      return named(Json.object("kind", "record", "type", nameOf(type)), "members", fieldsOf(value));
    }
    Map<String, Object> head = Json.object("kind", "object", "type", nameOf(type), "text", textOf(value));
    boolean isOwn = program.isOwn(type);
    boolean hasFields = Fields.isOfLab(type) && !type.isSynthetic();
    if (hasFields && (fields.equals("all") || (fields.equals("provided") && !isOwn))) {
      return named(head, "fields", fieldsOf(value));
    }
    if (isOwn) head.put("own", true);
    if (isOwn) head.remove("text");
    boolean reads = getters != null && derived < depth && (isOwn || fields.equals("none"));
    return reads ? named(head, "members", getters.read(value, isOwn)) : new Shape(head, null, null, null);
  }

  /** Whether a getter made this object, which is so if no chain of fields leads to it from the result. */
  boolean isDerived(Object value, Object root) {
    if (getters == null || value instanceof Collection || value instanceof Map || value.getClass().isArray()) {
      return false;
    }
    if (value instanceof Optional || value instanceof Record) return false;
    if (stored == null) stored = storedIn(root);
    return stored.add(value);
  }

  private static ObjectIndex storedIn(Object root) {
    ObjectIndex index = new ObjectIndex();
    List<Object> queue = new ArrayList<>(List.of(root));
    index.add(root);
    int left = MAX_STORED;
    for (int next = 0; next < queue.size() && left > 0; next++) {
      Object value = queue.get(next);
      try {
        Shape container = Fields.isOfLab(value.getClass()) && next > 0 ? null : containerOf(value);
        for (Object item : container == null ? fieldsOf(value).values() : container.items) {
          if (--left <= 0) break;
          if (!isLeaf(item) && index.add(item)) queue.add(item);
        }
      } catch (RuntimeException stale) {
        // A private view of a collection may be out of date, which is no fault in the result.
      }
    }
    return index;
  }

  private static Shape containerOf(Object value) {
    if (value instanceof Map<?, ?> map) return new Shape(Json.object("kind", "map"), "entries", null, flat(map));
    if (value instanceof Collection<?> items) {
      // A heap's order of iteration is no part of its content.
      String kind = items instanceof Set || items instanceof PriorityQueue ? "set" : "list";
      return new Shape(Json.object("kind", kind), "items", null, items);
    }
    if (value.getClass().isArray()) return new Shape(Json.object("kind", "list"), "items", null, Values.itemsOf(value));
    if (value instanceof Optional<?> maybe) return optional(maybe.orElse(null));
    if (value instanceof OptionalInt maybe) return optional(maybe.isPresent() ? maybe.getAsInt() : null);
    if (value instanceof OptionalLong maybe) return optional(maybe.isPresent() ? maybe.getAsLong() : null);
    if (value instanceof OptionalDouble maybe) return optional(maybe.isPresent() ? maybe.getAsDouble() : null);
    if (!(value instanceof Map.Entry<?, ?> entry)) return null;
    List<Object> pair = Arrays.asList(entry.getKey(), entry.getValue());
    return new Shape(Json.object("kind", "record", "type", "Entry"), "members", List.of("key", "value"), pair);
  }

  private static Shape optional(Object item) {
    return new Shape(Json.object("kind", "optional"), "item", null, Collections.singleton(item));
  }

  private static Shape named(Map<String, Object> head, String key, Map<String, Object> held) {
    return new Shape(head, key, new ArrayList<>(held.keySet()), held.values());
  }

  /** Keys and values in turn. A student's own map may have no end, so it is not copied. */
  private static Iterable<Object> flat(Map<?, ?> map) {
    return () ->
      new Iterator<>() {
        private final Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
        private Map.Entry<?, ?> half;

        @Override
        public boolean hasNext() {
          return half != null || entries.hasNext();
        }

        @Override
        public Object next() {
          Map.Entry<?, ?> begun = half;
          half = begun == null ? entries.next() : null;
          return begun == null ? half.getKey() : begun.getValue();
        }
      };
  }

  private static Map<String, Object> fieldsOf(Object value) {
    Map<String, Object> held = new LinkedHashMap<>();
    for (Field field : Fields.of(value.getClass())) {
      String name = field.getName();
      try {
        held.put(held.containsKey(name) ? "super." + name : name, field.get(value));
      } catch (IllegalAccessException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
    return held;
  }

  /** The content of one of the JDK's own values, or null. A class that has `equals` is taken to be a value. */
  private static String textOf(Object value) {
    Class<?> type = value.getClass();
    if (Fields.isOfLab(type)) return null;
    if (value instanceof Throwable thrown) return String.valueOf(thrown.getMessage());
    if (value instanceof Date date) return java.time.Instant.ofEpochMilli(date.getTime()).toString();
    if (value instanceof Calendar calendar) return calendar.toInstant().toString();
    try {
      boolean isValue =
        type.getMethod("equals", Object.class).getDeclaringClass() != Object.class &&
        type.getMethod("toString").getDeclaringClass() != Object.class;
      return isValue || value instanceof CharSequence || KNOWN_BY_TEXT.contains(nameOf(type)) ? value.toString() : null;
    } catch (NoSuchMethodException impossible) {
      throw new IllegalStateException(impossible);
    }
  }
}
