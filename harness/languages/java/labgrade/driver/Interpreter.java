package labgrade.driver;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import labgrade.json.Json;

/** Carries out the actions of `model/action.ts` by reflection. */
final class Interpreter {

  private final Loader loader;
  private final ClassNames names;
  /** A variable whose declaration failed holds null. */
  private final Map<String, Operand> variables = new HashMap<>();

  Interpreter(Loader loader, ClassNames names) {
    this.loader = loader;
    this.names = names;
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

  Operand evaluate(Json node) throws Throwable {
    return switch (node.text("kind")) {
      case "null" -> Operand.literal(null, null);
      case "boolean" -> Operand.literal(node.get("value").raw(), boolean.class);
      case "text" -> Operand.literal(node.text("value").intern(), String.class);
      case "number" -> node.get("big").exists() ? Operand.big(node.text("text")) : Operand.number(node.text("text"));
      case "regex" -> pattern(node);
      case "object" -> map(node);
      case "array" -> Operand.array(evaluateAll(node.items("items")));
      case "name" -> variable(node.text("name"));
      case "member" -> member(receiver(node.get("target")), node.text("name"));
      case "index" -> element(receiver(node.get("target")), evaluate(node.get("index")));
      case "call" -> call(node.get("callee"), node.items("args"));
      case "new" -> create(node.text("type"), evaluateAll(node.items("args")));
      default -> Casts.cast(evaluate(node.get("value")), node.text("type"), names);
    };
  }

  private List<Operand> evaluateAll(List<Json> nodes) throws Throwable {
    List<Operand> operands = new ArrayList<>();
    for (Json node : nodes) operands.add(evaluate(node));
    return operands;
  }

  private Operand variable(String name) {
    if (!variables.containsKey(name)) return switch (name) {
      case "undefined" -> Operand.literal(null, null);
      case "NaN", "Infinity" -> Operand.number(name);
      default -> Operand.of(names.need(name), Class.class);
    };
    if (variables.get(name) == null) throw new MissingNameException(
      name + " has no value, because an earlier step failed."
    );
    return variables.get(name);
  }

  /** The text of an expression such as `a.b.c`, unless it is of another form or starts with a variable. */
  private String dottedNameOf(Json node) {
    if (node.text("kind").equals("name")) return variables.containsKey(node.text("name")) ? null : node.text("name");
    String outer = node.text("kind").equals("member") ? dottedNameOf(node.get("target")) : null;
    return outer == null ? null : outer + "." + node.text("name");
  }

  /** Evaluates the expression before a dot. For a class, the value is null. */
  private Operand receiver(Json node) throws Throwable {
    String dotted = dottedNameOf(node);
    Class<?> type = dotted == null ? null : names.findBeforeDot(dotted);
    if (type != null) return Operand.typed(null, type);
    Operand operand = evaluate(node);
    if (operand.type() == void.class) throw new MissingNameException(
      "The method returns nothing, so its result can't be used."
    );
    if (operand.value() == null) throw new MissingNameException("The step needs an object where there is null.");
    return Operand.typed(operand.value(), Conversions.boxOf(operand.type()));
  }

  private Operand member(Operand target, String name) throws Throwable {
    Object self = target.value();
    if (self == null && name.equals("class")) return Operand.typed(target.type(), Class.class);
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
    for (String owner : loader.program.ownersOf(name)) {
      for (Method method : Members.methodsOf(loader.find(owner), name)) {
        if (Modifier.isStatic(method.getModifiers())) return Operand.typed(null, method.getDeclaringClass());
      }
    }
    loader.blockIfBroken(name + "()");
    throw new MissingNameException("No class has a static method called " + name + ".");
  }

  private Operand create(String name, List<Operand> args) throws Throwable {
    Class<?> type = names.need(name);
    if (type != Set.class && type != Map.class) return Members.construct(type, args);
    List<Operand> items = args.isEmpty() ? List.of() : operandsIn(args.get(0));
    if (type == Set.class) {
      return Operand.of(
        new LinkedHashSet<>(Conversions.convertAll(items, Object.class, Conversions.COLLECTING, true)),
        type
      );
    }
    List<Operand> keys = new ArrayList<>();
    List<Operand> values = new ArrayList<>();
    for (Operand item : items) {
      List<Operand> pair = operandsIn(item);
      keys.add(pair.get(0));
      values.add(pair.get(1));
    }
    return MapLiterals.of(keys, values, false);
  }

  /** A literal's own items are used, because its array forces them all into one type. */
  private static List<Operand> operandsIn(Operand collection) {
    if (collection.items() != null) return collection.items();
    List<Operand> operands = new ArrayList<>();
    for (Object item : Values.itemsOf(collection.value())) operands.add(Operand.of(item, Object.class));
    return operands;
  }

  private Operand map(Json node) throws Throwable {
    List<Operand> keys = new ArrayList<>();
    for (String key : node.texts("keys")) keys.add(Operand.literal(key.intern(), String.class));
    return MapLiterals.of(keys, evaluateAll(node.items("items")), true);
  }

  private static Operand pattern(Json node) {
    String flags = node.text("flags").replaceAll("[^ims]", "");
    return Operand.typed(
      Pattern.compile((flags.isEmpty() ? "" : "(?" + flags + ")") + node.text("pattern")),
      Pattern.class
    );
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
