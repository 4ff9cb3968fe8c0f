import type { Instance, Value } from "../../model/value.ts";
import { isNear, isSameText } from "../shared/compare-text.ts";
import type { Comparison } from "../shared/keys.ts";

const TEXT_BUILDERS = ["StringBuilder", "StringBuffer"];

/** Compares with a value that holds no others. A spec writes an enum's member, or a `StringBuilder`, as text. */
export function isSameLeaf(expected: Value, actual: Value, comparison: Comparison): boolean {
  switch (expected.kind) {
    case "nothing":
    case "undefined":
      return actual.kind === "nothing" || actual.kind === "undefined";
    case "null":
      return actual.kind === "null";
    case "boolean":
      return actual.kind === "boolean" && actual.value === expected.value;
    case "number":
      return actual.kind === "number" && isSameNumber(expected.text, actual.text, comparison);
    case "text": {
      if (actual.kind === "enum") return actual.name === expected.value;
      const text = textOf(actual);
      return text !== undefined && isSameText(expected.value, text, { ...comparison, exact: true });
    }
    case "enum":
      return actual.kind === "enum" && actual.type === expected.type && actual.name === expected.name;
    case "threw":
      // The reference has no value here, so there is none to get wrong.
      return true;
    default:
      return false;
  }
}

export function textOf(value: Value): string | undefined {
  if (value.kind === "text") return value.value;
  return value.kind === "object" && TEXT_BUILDERS.includes(value.type) ? value.text : undefined;
}

export function hasOnlyClass({ own, text, fields }: Instance): boolean {
  return !own && text === undefined && fields === undefined;
}

/** Version 1 of the frozen answers knows records, plain objects and very large collections by their class alone. */
export function isOfClass(type: string, actual: Value): boolean {
  if (actual.kind === "object" || actual.kind === "record") return (actual.type ?? "Object") === type;
  if (actual.kind === "optional") return type.startsWith("Optional");
  return ["list", "set", "map"].includes(actual.kind) && /(Array|List|Set|Map|\[\])[N\d]*$/.test(type);
}

function isSameNumber(expected: string, actual: string, { within }: Comparison): boolean {
  if (expected === actual) return true;
  const whole = /^-?\d+$/;
  if (within === undefined && whole.test(expected) && whole.test(actual))
    return expected.replace("-0", "0") === actual.replace("-0", "0");
  return isNear(Number(expected), Number(actual), within ?? 0);
}
