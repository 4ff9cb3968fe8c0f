package labgrade.driver;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.List;

/**
 * A value, and the type that picks an overload for it: its own class, unless it is primitive or was cast. A bare
 * `null` has no type. An array literal has `items`, and stays open to becoming whatever a parameter wants.
 */
record Operand(Object value, Class<?> type, List<Operand> items, boolean literal) {
  static final Operand NOTHING = typed(null, void.class);

  static Operand typed(Object value, Class<?> type) {
    return new Operand(value, type, null, false);
  }

  /** What a method, field or element of the declared type gave. */
  static Operand of(Object value, Class<?> declared) {
    return typed(value, value == null || declared.isPrimitive() ? declared : value.getClass());
  }

  static Operand literal(Object value, Class<?> type) {
    return new Operand(value, type, null, true);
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

  /** Left to itself, it is an array of the narrowest type that holds all its items. */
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
    return new Operand(array, array.getClass(), items, true);
  }

  /** Once a variable holds an array, it must stay that one array. */
  Operand materialized() {
    return items == null ? this : typed(value, type);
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
