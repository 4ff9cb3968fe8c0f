import type { Value } from "../../model/value.ts";
import { isNear, isSameText } from "./compare-text.ts";
import type { Comparison } from "./keys.ts";

/** A spec writes a set as a list, and an enum's member or a map's key as text. */
export function isSameValue(expected: Value, actual: Value, comparison: Comparison): boolean {
  const same = (wanted: Value, got: Value | undefined): boolean =>
    got !== undefined && isSameValue(wanted, got, comparison);
  switch (expected.kind) {
    case "nothing":
    case "null":
      return actual.kind === expected.kind;
    case "boolean":
      return actual.kind === "boolean" && actual.value === expected.value;
    case "number":
      return actual.kind === "number" && isSameNumber(expected.text, actual.text, comparison);
    case "text":
      if (actual.kind === "enum") return actual.name === expected.value;
      return actual.kind === "text" && isSameText(expected.value, actual.value, { ...comparison, exact: true });
    case "enum":
      return actual.kind === "enum" && actual.type === expected.type && actual.name === expected.name;
    case "list":
    case "set":
      if (actual.kind === "set") return pairsOff(expected.items, actual.items, same);
      if (actual.kind !== "list" || expected.kind === "set") return false;
      return (
        actual.items.length === expected.items.length &&
        expected.items.every((item, index) => same(item, actual.items[index]))
      );
    case "map":
      return (
        actual.kind === "map" &&
        pairsOff(
          expected.entries,
          actual.entries,
          ([key, value], [gotKey, got]) => keyOf(key) === keyOf(gotKey) && same(value, got),
        )
      );
    case "object":
      return actual.kind === "object" && actual.type === expected.type;
  }
}

export function showValue(value: Value): string {
  switch (value.kind) {
    case "nothing":
    case "null":
      return value.kind;
    case "boolean":
    case "text":
      return JSON.stringify(value.value);
    case "number":
      return value.text;
    case "enum":
      return `${value.type}.${value.name}`;
    case "list":
      return `[${value.items.map(showValue).join(", ")}]`;
    case "set":
      return `{${value.items.map(showValue).join(", ")}}`;
    case "map":
      return `{${value.entries.map((entry) => entry.map(showValue).join(": ")).join(", ")}}`;
    case "object":
      return `an object of ${value.type}`;
  }
}

function isSameNumber(expected: string, actual: string, { within }: Comparison): boolean {
  const whole = /^-?\d+$/;
  if (within === undefined && whole.test(expected) && whole.test(actual)) return BigInt(expected) === BigInt(actual);
  return isNear(Number(expected), Number(actual), within ?? 0);
}

function keyOf(key: Value): string {
  if (key.kind === "text") return key.value;
  return key.kind === "enum" ? key.name : showValue(key);
}

/** Whether the two hold the same items, in any order. */
function pairsOff<Item>(expected: Item[], actual: Item[], same: (wanted: Item, got: Item) => boolean): boolean {
  const left = [...actual];
  const takes = (item: Item): boolean => {
    const index = left.findIndex((candidate) => same(item, candidate));
    return index !== -1 && left.splice(index, 1).length === 1;
  };
  return expected.length === actual.length && expected.every(takes);
}
