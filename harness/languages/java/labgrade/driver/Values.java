package labgrade.driver;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import labgrade.json.Json;

/** Describes the results of one run as the `Part`s of `model/value.ts`. It writes JSON at once, to save memory. */
final class Values {

  /** These start at the limits in `model/protocol.ts`. */
  private long itemsLeft = 2_000_000;
  private long charactersLeft = 24_000_000;

  /** An object that is still to be described, and how many objects on the way to it were made by getters. */
  private record Pending(Object value, int derived) {}

  private static final class TooLarge extends RuntimeException {

    private static final long serialVersionUID = 1;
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

  /** The `value` and `parts` of a step's result. */
  Map<String, Object> describe(Operand result, Shapes shapes) {
    if (result.type() == void.class) return Json.object("value", Json.object("kind", "nothing"));
    long items = itemsLeft;
    long characters = charactersLeft;
    try {
      return describeAll(result.value(), shapes);
    } catch (TooLarge limit) {
      itemsLeft = items;
      charactersLeft = characters;
      return Json.object("value", Json.object("kind", "cutShort"));
    }
  }

  private Map<String, Object> describeAll(Object root, Shapes shapes) {
    if (Shapes.isLeaf(root)) {
      if (root instanceof String text) spend(
        text.length() > charactersLeft ? text.length() : Json.write(text).length()
      );
      return Json.object("value", leafOf(root));
    }
    ObjectIndex index = new ObjectIndex();
    List<Pending> queue = new ArrayList<>(List.of(new Pending(root, 0)));
    index.indexOf(root);
    List<StringBuilder> parts = new ArrayList<>();
    for (int next = 0; next < queue.size(); next++) {
      Pending pending = queue.get(next);
      int derived = pending.derived + (next > 0 && shapes.isDerived(pending.value, root) ? 1 : 0);
      Shapes.Shape shape = shapes.shapeOf(pending.value, derived);
      StringBuilder part = new StringBuilder(Json.write(shape.head()));
      spend(part.length());
      parts.add(part);
      if (shape.key() == null) continue;
      boolean isOne = shape.key().equals("item");
      boolean isMap = shape.key().equals("entries");
      part.setLength(part.length() - 1);
      part
        .append(",\"")
        .append(shape.key())
        .append(isOne ? "\":" : "\":[");
      int count = 0;
      for (Iterator<?> items = shape.items().iterator(); items.hasNext(); count++) {
        Object item = items.next();
        int start = part.length();
        if (count > 0) part.append(',');
        if (shape.names() != null) part
          .append('[')
          .append(Json.write(shape.names().get(count)))
          .append(',');
        if (isMap && count % 2 == 0) part.append('[');
        if (Shapes.isLeaf(item)) writeLeaf(item, part);
        else {
          int place = index.indexOf(item);
          if (place == queue.size()) queue.add(new Pending(item, derived));
          part.append('[').append(place).append(']');
        }
        if (shape.names() != null || (isMap && count % 2 == 1)) part.append(']');
        spend(part.length() - start);
      }
      part.append(isOne ? "}" : "]}").trimToSize();
    }
    return Json.object("value", parts.get(0), "parts", parts.size() == 1 ? null : parts.subList(1, parts.size()));
  }

  private void spend(int characters) {
    charactersLeft -= characters;
    if (--itemsLeft < 0 || charactersLeft < 0) throw new TooLarge();
  }

  private void writeLeaf(Object value, StringBuilder out) {
    if (value instanceof String text && text.length() > charactersLeft) throw new TooLarge();
    if (value instanceof String || value instanceof Character) out.append(Json.write(value.toString()));
    else if (value == null || value instanceof Boolean || fitsJson(value)) out.append(value);
    else out.append(Json.write(leafOf(value)));
  }

  private static boolean fitsJson(Object value) {
    if (value instanceof Long whole) return whole > -(1L << 53) && whole < 1L << 53;
    if (value instanceof Double || value instanceof Float) return Math.abs(((Number) value).doubleValue()) < 1e15;
    return value instanceof Integer || value instanceof Short || value instanceof Byte;
  }

  private static Object leafOf(Object value) {
    if (value == null) return Json.object("kind", "null");
    if (value instanceof Boolean) return Json.object("kind", "boolean", "value", value);
    if (value instanceof Number) return Json.object("kind", "number", "text", value.toString());
    if (value instanceof Shapes.Threw threw) return Json.object("kind", "threw", "type", threw.type());
    if (value instanceof Enum<?> member) {
      return Json.object("kind", "enum", "type", member.getDeclaringClass().getSimpleName(), "name", member.name());
    }
    return Json.object("kind", "text", "value", value.toString());
  }
}
