package labgrade.driver;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.List;

/**
 * A value with the type used to choose an overload: its own class, unless it is primitive or was cast. A plain `null`
 * has no type. An array literal keeps its `items`, so that it can be converted to whatever a parameter needs.
 * For the same reason, a map literal keeps its keys and its values as the two lists of `entries`.
 */
record Operand(Object value, Class<?> type, List<Operand> items, boolean literal, List<List<Operand>> entries) {
  static final Operand NOTHING = typed(null, void.class);

  static Operand typed(Object value, Class<?> type) {
    return new Operand(value, type, null, false, null);
  }

  /** Wraps the value of a method, field or array element that has the declared type. */
  static Operand of(Object value, Class<?> declared) {
    return typed(value, value == null || declared.isPrimitive() ? declared : value.getClass());
  }

  static Operand literal(Object value, Class<?> type) {
    return new Operand(value, type, null, true, null);
  }

  static Operand number(String text) {
    for (char c : text.toCharArray()) {
      if (c != '-' && c != '+' && !Character.isDigit(c)) return literal(Double.valueOf(text), double.class);
    }
    BigInteger whole = new BigInteger(text);
    if (whole.bitLength() < Integer.SIZE) return literal(whole.intValue(), int.class);
    if (whole.bitLength() < Long.SIZE) return literal(whole.longValue(), long.class);
    return literal(whole.doubleValue(), double.class);
  }

  /** A literal such as `10n`, which is a `long` if it fits one. */
  static Operand big(String text) {
    BigInteger whole = new BigInteger(text);
    return whole.bitLength() < Long.SIZE ? literal(whole.longValue(), long.class) : literal(whole, BigInteger.class);
  }

  /** An array literal. Unless it is converted, it has the narrowest element type that holds all its items. */
  static Operand array(List<Operand> items) {
    Class<?> component = items.isEmpty() ? int.class : null;
    boolean hasNull = false;
    for (Operand item : items) {
      if (item.type == null) hasNull = true;
      else component = component == null ? item.type : join(component, item.type);
    }
    if (component == null) component = Object.class;
    if (hasNull) component = Conversions.boxOf(component);
    Object array = Array.newInstance(component, items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i).value);
    return new Operand(array, array.getClass(), items, true, null);
  }

  /** Fixes an array or map literal as one object, so that every use of its variable sees the same object. */
  Operand materialized() {
    return items == null && entries == null ? this : typed(value, type);
  }

  String typeName() {
    return type == null ? "null" : type.getSimpleName();
  }

  private static Class<?> join(Class<?> one, Class<?> other) {
    if (Conversions.widens(one, other)) return other;
    if (Conversions.widens(other, one)) return one;
    for (Class<?> above = one.getSuperclass(); above != null; above = above.getSuperclass()) {
      if (above.isAssignableFrom(other)) return above;
    }
    return Object.class;
  }
}
