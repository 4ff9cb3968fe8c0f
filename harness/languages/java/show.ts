import type { Action, Expression } from "../../model/action.ts";

const NAMED_LITERALS = new Map([
  ["undefined", "null"],
  ["NaN", "Double.NaN"],
  ["Infinity", "Double.POSITIVE_INFINITY"],
]);

export function showAction(action: Action): string {
  const value = show(action.value);
  if (action.kind === "declare") return `${typeOf(action.value) ?? "var"} ${action.name} = ${value}`;
  return action.kind === "assign" ? `${show(action.target)} = ${value}` : value;
}

function show(expression: Expression): string {
  switch (expression.kind) {
    case "null":
      return "null";
    case "boolean":
    case "text":
      return JSON.stringify(expression.value);
    case "number":
      if (expression.text === "-Infinity") return "Double.NEGATIVE_INFINITY";
      if (typeOf(expression) === "BigInteger") return `new BigInteger("${expression.text}")`;
      return typeOf(expression) === "long" ? `${expression.text}L` : expression.text;
    case "regex": {
      const flags = expression.flags.replace(/[^ims]/g, "");
      return `Pattern.compile(${JSON.stringify((flags && `(?${flags})`) + expression.pattern)})`;
    }
    case "object": {
      const entries = expression.items.map((item, at) => `${JSON.stringify(expression.keys[at])}, ${showNested(item)}`);
      return `Map.of(${entries.join(", ")})`;
    }
    case "array":
      return `new ${typeOf(expression)} {${showAll(expression.items)}}`;
    case "name":
      return NAMED_LITERALS.get(expression.name) ?? expression.name;
    case "member":
      return `${showTarget(expression.target)}.${expression.name}`;
    case "index":
      return `${showTarget(expression.target)}[${show(expression.index)}]`;
    case "call":
      return `${show(expression.callee)}(${showAll(expression.args)})`;
    case "new":
      return showNew(expression.type, expression.args);
    case "cast":
      return showCast(expression.value, expression.type);
  }
}

function showAll(expressions: Expression[]): string {
  return expressions.map(show).join(", ");
}

/** Inside a list or a map, a list is a `List`. */
function showNested(item: Expression): string {
  return item.kind === "array" ? `List.of(${item.items.map(showNested).join(", ")})` : show(item);
}

function showTarget(target: Expression): string {
  return target.kind === "cast" ? `(${show(target)})` : show(target);
}

function showNew(type: string, args: Expression[]): string {
  if (type !== "Set" && type !== "Map") return `new ${type}(${showAll(args)})`;
  const [source] = args;
  if (source?.kind !== "array") return `new LinkedHash${type}<>(${showAll(args)})`;
  if (type === "Set") return `new LinkedHashSet<>(${showNested(source)})`;
  const entries = source.items.flatMap((entry) => (entry.kind === "array" ? entry.items : [entry]));
  return `new LinkedHashMap<>(Map.of(${showAll(entries)}))`;
}

function showCast(value: Expression, type: string): string {
  if (value.kind === "text" && type === "char") return `'${show(value).slice(1, -1).replace("'", "\\'")}'`;
  if (value.kind !== "array" || type === "Object") return `(${type}) ${show(value)}`;
  if (type.endsWith("[]")) return `new ${type} {${showAll(value.items)}}`;
  return `new ${/Set\b/.test(type) ? "LinkedHashSet" : "ArrayList"}<>(${showNested(value)})`;
}

/** The Java type, where the expression alone shows it. */
function typeOf(expression: Expression): string | undefined {
  switch (expression.kind) {
    case "null":
      return "Object";
    case "boolean":
      return "boolean";
    case "text":
      return "String";
    case "number":
      if (!/^[-+]?\d+$/.test(expression.text)) return "double";
      if (expression.big)
        return BigInt.asIntN(64, BigInt(expression.text)) === BigInt(expression.text) ? "long" : "BigInteger";
      return Number(expression.text) === (Number(expression.text) | 0) ? "int" : "long";
    case "object":
      return "Map";
    case "array":
      return `${commonTypeOf(expression.items)}[]`;
    case "new":
      return expression.type === "Set" || expression.type === "Map" ? undefined : expression.type;
    case "cast":
      return expression.type;
    default:
      return undefined;
  }
}

function commonTypeOf(items: Expression[]): string {
  const types = [...new Set(items.map(typeOf))];
  const numbers = ["double", "long", "int"];
  if (types.every((type) => numbers.includes(type ?? ""))) return numbers.find((type) => types.includes(type)) ?? "int";
  return (types.length === 1 && types[0]) || "Object";
}
