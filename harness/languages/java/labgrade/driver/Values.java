package labgrade.driver;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import labgrade.json.Json;
import labgrade.runtime.Stop;

/** Describes a result as a `Value` of `model/value.ts`. */
final class Values {

  private static final int MAX_DEPTH = 8;
  private static final int CHARACTERS_A_VALUE = 32;

  /** Roughly how many more characters the response may hold. */
  private long remaining = 8 << 20;

  private Values() {}

  static Object describe(Operand result) {
    return result.type() == void.class ? Json.object("kind", "nothing") : new Values().describe(result.value(), 0);
  }

  /** The items of an array or a collection. */
  static List<?> itemsOf(Object value) {
    if (value instanceof Collection<?> items) return new ArrayList<>(items);
    if (value == null || !value.getClass().isArray()) throw new MissingNameException(
      "The step needs an array or a collection."
    );
    return new AbstractList<Object>() {
      @Override
      public Object get(int index) {
        return Array.get(value, index);
      }

      @Override
      public int size() {
        return Array.getLength(value);
      }
    };
  }

  private Object describe(Object value, int depth) {
    remaining -= CHARACTERS_A_VALUE + (value instanceof String text ? text.length() : 0);
    if (remaining < 0) throw Stop.overLimit("output");
    if (value == null) return Json.object("kind", "null");
    if (value instanceof Boolean) return Json.object("kind", "boolean", "value", value);
    if (value instanceof String || value instanceof Character) {
      return Json.object("kind", "text", "value", value.toString());
    }
    if (value instanceof Number && value.getClass().getClassLoader() == null) {
      return Json.object("kind", "number", "text", value.toString());
    }
    if (value instanceof Enum<?> member) {
      return Json.object("kind", "enum", "type", member.getDeclaringClass().getSimpleName(), "name", member.name());
    }
    if (depth < MAX_DEPTH && value instanceof Map<?, ?> map) {
      List<Object> entries = new ArrayList<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.add(List.of(describe(entry.getKey(), depth + 1), describe(entry.getValue(), depth + 1)));
      }
      return Json.object("kind", "map", "entries", entries);
    }
    if (depth < MAX_DEPTH && (value instanceof Collection || value.getClass().isArray())) {
      List<Object> items = new ArrayList<>();
      for (Object item : itemsOf(value)) items.add(describe(item, depth + 1));
      return Json.object("kind", value instanceof Set ? "set" : "list", "items", items);
    }
    return Json.object("kind", "object", "type", value.getClass().getSimpleName());
  }
}
