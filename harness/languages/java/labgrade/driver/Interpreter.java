package labgrade.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import labgrade.json.Json;

/** Carries out the actions of `model/action.ts` by reflection. */
final class Interpreter {

  private final Loader loader;
  /** A variable whose declaration failed holds null. */
  private final Map<String, Operand> variables = new HashMap<>();

  Interpreter(Loader loader) {
    this.loader = loader;
  }

  static Class<?> classNamed(String name, Loader loader) {
    Class<?> type = loader.named(name);
    if (type == null) throw new MissingNameException("There is no class called " + name + ".");
    return type;
  }

  Operand execute(Json action) throws Throwable {
    switch (action.text("kind")) {
      case "declare" -> {
        variables.putIfAbsent(action.text("name"), null);
        variables.put(action.text("name"), evaluate(action.get("value")).materialized());
      }
      case "assign" -> assign(action.get("target"), evaluate(action.get("value")));
      default -> {
        return evaluate(action.get("value"));
      }
    }
    return Operand.NOTHING;
  }

  private Operand evaluate(Json node) throws Throwable {
    return switch (node.text("kind")) {
      case "null" -> Operand.literal(null, null);
      case "boolean" -> Operand.literal(node.get("value").raw(), boolean.class);
      case "text" -> Operand.literal(node.text("value").intern(), String.class);
      case "number" -> Operand.number(node.text("text"));
      case "array" -> Operand.array(evaluateAll(node.items("items")));
      case "name" -> variable(node.text("name"));
      case "member" -> member(receiver(node.get("target")), node.text("name"));
      case "index" -> element(receiver(node.get("target")), evaluate(node.get("index")));
      case "call" -> call(node.get("callee"), node.items("args"));
      case "new" -> create(node.text("type"), evaluateAll(node.items("args")));
      default -> Casts.cast(evaluate(node.get("value")), node.text("type"), loader);
    };
  }

  private List<Operand> evaluateAll(List<Json> nodes) throws Throwable {
    List<Operand> operands = new ArrayList<>();
    for (Json node : nodes) operands.add(evaluate(node));
    return operands;
  }

  private Operand variable(String name) {
    if (!variables.containsKey(name)) return Operand.of(classNamed(name, loader), Class.class);
    if (variables.get(name) == null) throw new MissingNameException(
      name + " has no value, because an earlier step failed."
    );
    return variables.get(name);
  }

  /** Evaluates the expression before a dot. For a class, the value is null. */
  private Operand receiver(Json node) throws Throwable {
    String kind = node.text("kind");
    if (kind.equals("name") && !variables.containsKey(node.text("name"))) {
      return Operand.typed(null, classNamed(node.text("name"), loader));
    }
    Operand operand;
    if (kind.equals("member")) {
      Operand outer = receiver(node.get("target"));
      for (Class<?> nested : outer.value() == null ? outer.type().getDeclaredClasses() : new Class<?>[0]) {
        if (nested.getSimpleName().equals(node.text("name"))) return Operand.typed(null, nested);
      }
      operand = member(outer, node.text("name"));
    } else {
      operand = evaluate(node);
    }
    if (operand.type() == void.class) throw new MissingNameException(
      "The method returns nothing, so its result can't be used."
    );
    if (operand.value() == null) throw new MissingNameException("The step needs an object where there is null.");
    return Operand.typed(operand.value(), Conversions.boxOf(operand.type()));
  }

  private Operand member(Operand target, String name) throws Throwable {
    Object self = target.value();
    if (name.equals("length") || name.equals("size")) {
      if (self != null && self.getClass().isArray()) return Operand.typed(Array.getLength(self), int.class);
      if (self instanceof String text) return Operand.typed(text.length(), int.class);
      if (self instanceof Collection<?> items) return Operand.typed(items.size(), int.class);
      if (self instanceof Map<?, ?> map) return Operand.typed(map.size(), int.class);
    }
    Field field = Members.field(target.type(), self, name);
    return Operand.of(field.get(self), field.getType());
  }

  private Operand element(Operand target, Operand index) throws Throwable {
    Class<?> component = target.type().getComponentType();
    if (component != null) return Operand.of(Array.get(target.value(), (Integer) fit(index, int.class)), component);
    return Members.call(
      target.type(),
      target.value(),
      target.value() instanceof String ? "charAt" : "get",
      List.of(index)
    );
  }

  private Operand call(Json callee, List<Json> args) throws Throwable {
    String name = callee.text("name");
    Operand target = callee.get("target").exists() ? receiver(callee.get("target")) : ownerOfFunction(name);
    return Members.call(target.type(), target.value(), name, evaluateAll(args));
  }

  /** Finds the class with a static method of this name, which is Java's form of a step's plain function. */
  private Operand ownerOfFunction(String name) {
    for (String simple : loader.program.names.keySet()) {
      for (Method method : Members.methodsOf(loader.named(simple), name)) {
        if (Modifier.isStatic(method.getModifiers())) return Operand.typed(null, method.getDeclaringClass());
      }
    }
    loader.blockIfBroken(name + "()");
    throw new MissingNameException("No class has a static method called " + name + ".");
  }

  private Operand create(String name, List<Operand> args) throws Throwable {
    Class<?> type = classNamed(name, loader);
    if (type != java.util.Set.class && type != Map.class) return Members.construct(type, args);
    List<?> items = args.isEmpty() ? List.of() : Values.itemsOf(args.get(0).value());
    if (type != Map.class) return Operand.of(new LinkedHashSet<>(items), type);
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < items.size(); i++) {
      // The pair is read from the literal if there is one, because an array would force the key and the value into one
      // type.
      List<Operand> pair = args.get(0).items() == null ? null : args.get(0).items().get(i).items();
      if (pair != null) map.put(pair.get(0).value(), pair.get(1).value());
      else map.put(Array.get(items.get(i), 0), Array.get(items.get(i), 1));
    }
    return Operand.of(map, type);
  }

  private void assign(Json place, Operand value) throws Throwable {
    if (place.text("kind").equals("name")) {
      variables.put(place.text("name"), value.materialized());
      return;
    }
    Operand target = receiver(place.get("target"));
    Class<?> component = target.type().getComponentType();
    if (place.text("kind").equals("member")) {
      Field field = Members.field(target.type(), target.value(), place.text("name"));
      if (Modifier.isFinal(field.getModifiers())) throw new MissingNameException(
        field.getName() + " is final, so it can't be set."
      );
      field.set(target.value(), fit(value, field.getGenericType()));
    } else if (component != null) {
      Array.set(target.value(), (Integer) fit(evaluate(place.get("index")), int.class), fit(value, component));
    } else {
      String setter = target.value() instanceof Map ? "put" : "set";
      Members.call(target.type(), target.value(), setter, List.of(evaluate(place.get("index")), value));
    }
  }

  private static Object fit(Operand operand, Type type) {
    Operand fitted = Conversions.convert(operand, type, Conversions.COLLECTING);
    if (fitted != null) return fitted.value();
    throw new MissingNameException(
      operand.typeName() + " can't be used as " + Conversions.erase(type).getSimpleName() + "."
    );
  }
}
