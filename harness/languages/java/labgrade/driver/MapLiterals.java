package labgrade.driver;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The maps that `{ a: 1 }` and `new Map([["a", 1]])` stand for. */
final class MapLiterals {

  private MapLiterals() {}

  /** With `nestsLists`, an array literal among the values is a `List` until a parameter wants something else. */
  static Operand of(List<Operand> keys, List<Operand> values, boolean nestsLists) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      map.put(Conversions.nested(keys.get(i)), nestsLists ? Conversions.nested(values.get(i)) : values.get(i).value());
    }
    return new Operand(map, LinkedHashMap.class, null, true, List.of(keys, values));
  }

  /** The literal with the keys and values that `target` wants, or null where it doesn't fit. */
  static Operand convert(Operand literal, Type target) {
    Class<?> to = Conversions.erase(target);
    boolean isSorted = !to.isAssignableFrom(LinkedHashMap.class);
    if (!Map.class.isAssignableFrom(to) || (isSorted && !to.isAssignableFrom(TreeMap.class))) return null;
    Map<Object, Object> map = isSorted ? new TreeMap<>() : new LinkedHashMap<>();
    Type[] types = { Object.class, Object.class };
    if (target instanceof ParameterizedType generic && generic.getActualTypeArguments().length == 2) types =
      generic.getActualTypeArguments();
    List<Object> keys = Conversions.convertAll(literal.entries().get(0), types[0], Conversions.COLLECTING, true);
    List<Object> values = Conversions.convertAll(literal.entries().get(1), types[1], Conversions.COLLECTING, true);
    if (keys == null || values == null) return null;
    for (int i = 0; i < keys.size(); i++) map.put(keys.get(i), values.get(i));
    return Operand.typed(map, to);
  }
}
