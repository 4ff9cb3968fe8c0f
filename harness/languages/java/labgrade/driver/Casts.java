package labgrade.driver;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Carries out `x as T`, where T is written as in Java: `long`, `Die`, `double[]`, `List<Long>`. */
final class Casts {

  private Casts() {}

  static Operand cast(Operand operand, String typeName, Loader loader) {
    Type type = parse(typeName.trim(), loader);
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

  private static Type parse(String name, Loader loader) {
    if (name.endsWith("[]")) return Conversions.erase(parse(name.substring(0, name.length() - 2), loader)).arrayType();
    int open = name.indexOf('<');
    if (open != -1) {
      Type raw = parse(name.substring(0, open), loader);
      String argument = name.substring(open + 1, name.length() - 1).trim();
      // Only a collection's element type matters, so a type with several arguments is used raw.
      return argument.contains(",") ? raw : new Generic(raw, parse(argument, loader));
    }
    for (Class<?> primitive : Conversions.PRIMITIVES) {
      if (primitive.getName().equals(name)) return primitive;
    }
    return Interpreter.classNamed(name, loader);
  }

  private record Generic(Type getRawType, Type argument) implements ParameterizedType {
    @Override
    public Type[] getActualTypeArguments() {
      return new Type[] { argument };
    }

    @Override
    public Type getOwnerType() {
      return null;
    }
  }
}
