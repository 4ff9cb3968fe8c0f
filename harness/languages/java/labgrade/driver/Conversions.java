package labgrade.driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

/**
 * Converts an operand to a type. Java's rules come first, and then looser ones, because a spec's literals are written
 * for any language.
 */
final class Conversions {

  /** The phases of overload resolution, each allowing more than the last. */
  static final int WIDENING = 0;
  static final int BOXING = 1;
  static final int ADAPTING = 2;
  static final int COLLECTING = 3;

  /** Numbers come first, narrowest first. */
  static final List<Class<?>> PRIMITIVES = List.of(
    byte.class,
    short.class,
    int.class,
    long.class,
    float.class,
    double.class,
    char.class,
    boolean.class
  );
  private static final List<Class<?>> BOXES = List.of(
    Byte.class,
    Short.class,
    Integer.class,
    Long.class,
    Float.class,
    Double.class,
    Character.class,
    Boolean.class
  );

  private Conversions() {}

  /** The operand as a value of `target`, or null where this phase doesn't allow it. */
  static Operand convert(Operand operand, Type target, int phase) {
    Class<?> from = operand.type();
    Class<?> to = erase(target);
    Object value = operand.value();
    if (from == null) return to.isPrimitive() ? null : Operand.typed(null, to);
    if (from == void.class) return null;
    Operand map = operand.entries() == null ? null : MapLiterals.convert(operand, bound(target));
    if (map != null) return map;
    if (widens(from, to)) return Operand.typed(to.isPrimitive() ? toPrimitive(value, to) : value, to);
    if (phase < BOXING) return null;
    if (to.isAssignableFrom(boxOf(from))) return Operand.typed(value, to);
    if (value != null && widens(unboxed(from), to)) return Operand.typed(toPrimitive(value, to), to);
    if (phase < ADAPTING || !operand.literal()) return null;
    if (operand.items() != null) return gather(operand.items(), bound(target), phase);
    if (value instanceof String text && text.length() == 1 && unboxed(to) == char.class) {
      return Operand.typed(text.charAt(0), to);
    }
    if (to == BigInteger.class && (from == int.class || from == long.class)) {
      return Operand.typed(BigInteger.valueOf(((Number) value).longValue()), to);
    }
    if (!(value instanceof Number number) || !isNumeric(unboxed(to))) return null;
    Number adapted = (Number) toPrimitive(number, unboxed(to));
    return adapted.doubleValue() == number.doubleValue() || adapted instanceof Float
      ? Operand.typed(adapted, to)
      : null;
  }

  /** An array or collection of these items, or null where they don't fit. */
  static Operand gather(List<Operand> items, Type target, int phase) {
    Class<?> to = erase(target);
    if (!to.isArray() && (phase < COLLECTING || !Iterable.class.isAssignableFrom(to))) return null;
    Type element = to.isArray() ? to.getComponentType() : Object.class;
    if (target instanceof GenericArrayType array) element = array.getGenericComponentType();
    if (target instanceof ParameterizedType generic) element = generic.getActualTypeArguments()[0];
    List<Object> values = convertAll(items, element, phase, !to.isArray());
    if (values == null) return null;
    Object gathered = to.isArray() ? arrayOf(values, to.getComponentType()) : collectionOf(values, to);
    return gathered == null ? null : Operand.typed(gathered, to);
  }

  /** Null where one doesn't fit. With `nestsLists`, an array literal is a `List` unless `target` wants something else. */
  static List<Object> convertAll(List<Operand> items, Type target, int phase, boolean nestsLists) {
    List<Object> values = new ArrayList<>();
    for (Operand item : items) {
      boolean isList = nestsLists && item.items() != null && erase(target) == Object.class;
      Operand converted = convert(item, isList ? List.class : target, phase);
      if (converted == null) return null;
      values.add(converted.value());
    }
    return values;
  }

  /** The value of an item of a collection or a map, about which nothing more is known. */
  static Object nested(Operand item) {
    return item.items() == null ? item.value() : convertAll(item.items(), Object.class, COLLECTING, true);
  }

  static boolean widens(Class<?> from, Class<?> to) {
    if (!from.isPrimitive() || from == to) return to.isAssignableFrom(from);
    if (from == char.class) return widens(int.class, to);
    return isNumeric(from) && isNumeric(to) && PRIMITIVES.indexOf(from) < PRIMITIVES.indexOf(to);
  }

  static Class<?> boxOf(Class<?> type) {
    return PRIMITIVES.contains(type) ? BOXES.get(PRIMITIVES.indexOf(type)) : type;
  }

  static boolean isNumeric(Class<?> type) {
    return type.isPrimitive() && type != char.class && type != boolean.class && type != void.class;
  }

  /** Converts as a Java cast does, so it may lose digits. */
  static Object toPrimitive(Object value, Class<?> to) {
    if (!isNumeric(to)) return value;
    Number number = value instanceof Character letter ? Integer.valueOf(letter) : (Number) value;
    if (to == byte.class) return number.byteValue();
    if (to == short.class) return number.shortValue();
    if (to == int.class) return number.intValue();
    if (to == long.class) return number.longValue();
    if (to == float.class) return number.floatValue();
    return number.doubleValue();
  }

  static Class<?> erase(Type type) {
    if (type instanceof ParameterizedType generic) return erase(generic.getRawType());
    if (type instanceof GenericArrayType array) return erase(array.getGenericComponentType()).arrayType();
    if (type instanceof WildcardType wildcard) return erase(wildcard.getUpperBounds()[0]);
    return type instanceof TypeVariable<?> variable ? erase(variable.getBounds()[0]) : (Class<?>) type;
  }

  /** The `T` of `? extends T`. */
  private static Type bound(Type type) {
    return type instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : type;
  }

  private static Class<?> unboxed(Class<?> type) {
    return BOXES.contains(type) ? PRIMITIVES.get(BOXES.indexOf(type)) : type;
  }

  private static Object arrayOf(List<Object> values, Class<?> component) {
    Object array = Array.newInstance(component, values.size());
    for (int i = 0; i < values.size(); i++) Array.set(array, i, values.get(i));
    return array;
  }

  private static Collection<Object> collectionOf(List<Object> values, Class<?> type) {
    if (type.isAssignableFrom(ArrayList.class)) return values;
    if (type.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>(values);
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>(values);
    return type.isAssignableFrom(TreeSet.class) ? new TreeSet<>(values) : null;
  }
}
