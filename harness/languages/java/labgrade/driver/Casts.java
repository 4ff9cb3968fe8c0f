package labgrade.driver;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Carries out `x as T`, where T is written as in Java: `long`, `Die`, `double[]`, `List<Long>`. */
final class Casts {

  private Casts() {}

  static Operand cast(Operand operand, String typeName, ClassNames names) {
    Type type = parse(typeName.trim(), names);
    Class<?> to = Conversions.erase(type);
    Object value = operand.value();
    Operand converted = Conversions.convert(operand, type, Conversions.COLLECTING);
    if (converted != null) return converted;
    if (to.isInstance(value) || (value == null && !to.isPrimitive())) return Operand.typed(value, to);
    if (value instanceof Number number && to == char.class) return Operand.typed((char) number.intValue(), to);
    if (value instanceof Number && Conversions.isNumeric(to)) {
      return Operand.typed(Conversions.toPrimitive(value, to), to);
    }
    throw new MissingNameException(operand.typeName() + " can't be used as " + typeName + ".");
  }

  private static Type parse(String name, ClassNames names) {
    if (name.endsWith("[]")) return Conversions.erase(parse(name.substring(0, name.length() - 2), names)).arrayType();
    int open = name.indexOf('<');
    if (open != -1) {
      Type raw = parse(name.substring(0, open), names);
      return new Generic(raw, parseAll(name.substring(open + 1, name.length() - 1), names));
    }
    for (Class<?> primitive : Conversions.PRIMITIVES) {
      if (primitive.getName().equals(name)) return primitive;
    }
    return names.need(name);
  }

  private static Type[] parseAll(String list, ClassNames names) {
    List<Type> types = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int end = 0; end <= list.length(); end++) {
      char next = end < list.length() ? list.charAt(end) : ',';
      depth += next == '<' ? 1 : next == '>' ? -1 : 0;
      if (next != ',' || depth > 0) continue;
      types.add(parse(list.substring(start, end).trim(), names));
      start = end + 1;
    }
    return types.toArray(new Type[0]);
  }

  private record Generic(Type getRawType, Type[] getActualTypeArguments) implements ParameterizedType {
    @Override
    public Type getOwnerType() {
      return null;
    }
  }
}
