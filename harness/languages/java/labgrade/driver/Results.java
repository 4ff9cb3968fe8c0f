package labgrade.driver;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import labgrade.json.Json;
import labgrade.runtime.Dice;

/** Reports as much of each step's result as its action asks for. */
final class Results {

  private final Interpreter interpreter;
  private final Program program;
  private final Dice dice;
  private final Values values = new Values();

  Results(Interpreter interpreter, Program program, Dice dice) {
    this.interpreter = interpreter;
    this.program = program;
    this.dice = dice;
  }

  /** The `value`, `parts` and `holds` of a step's result. */
  Map<String, Object> describe(Json action, Operand result) throws Throwable {
    Json test = action.get("test");
    Operand described = result;
    Boolean holds = null;
    if (test.exists()) {
      Operand other = interpreter.evaluate(test.get("other"));
      holds = test.text("kind").equals("is") ? Boolean.valueOf(isSame(result, other)) : askEquals(result, other);
      described = Operand.typed(Arrays.asList(result.value(), other.value()), Object.class);
    }
    if (action.get("unused").exists() || Boolean.TRUE.equals(holds)) described = Operand.NOTHING;
    Map<String, Object> description = values.describe(described, new Shapes(program, action.get("reading"), dice));
    if (holds != null) description.put("holds", holds);
    return description;
  }

  private static boolean isSame(Operand result, Operand other) {
    if (result.type() != null && result.type().isPrimitive()) return Objects.equals(result.value(), other.value());
    if (result.value() == other.value()) return true;
    return result.value() instanceof Optional<?> maybe && maybe.orElse(null) == other.value();
  }

  /** Null where `equals` would go by a type that the spec never chose, or by an array's identity. */
  private static Boolean askEquals(Operand result, Operand other) {
    Object value = result.value();
    if (value == null) return other.value() == null;
    if (result.type().isPrimitive() || value.getClass().isArray() || other.literal()) return null;
    return value.equals(other.value());
  }
}
