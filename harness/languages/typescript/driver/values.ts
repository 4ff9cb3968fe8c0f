import { types } from "node:util";
import type { Value } from "../../../model/value.ts";
import { typesOf } from "./thrown.ts";

/** An enum's members are plain numbers or strings at run time, so the step says which enum it means. */
export interface Enum {
  type: string;
  names: Map<unknown, string>;
}

const MAX_DEPTH = 8;
const MAX_ITEMS = 100_000;

export function toValue(result: unknown, members: Enum | undefined): Value {
  let remaining = MAX_ITEMS;
  const convert = (value: unknown, depth: number, mayBeMember = true): Value => {
    const name = mayBeMember ? members?.names.get(value) : undefined;
    if (members !== undefined && name !== undefined) return { kind: "enum", type: members.type, name };
    if (value === undefined) return { kind: "nothing" };
    if (value === null) return { kind: "null" };
    if (typeof value === "boolean") return { kind: "boolean", value };
    if (typeof value === "number" || typeof value === "bigint") return { kind: "number", text: String(value) };
    if (typeof value === "string") return { kind: "text", value };

    const size = sizeOf(value);
    if (size === undefined || size > remaining || depth === MAX_DEPTH) {
      return { kind: "object", type: typesOf(value)[0] ?? "Object" };
    }
    remaining -= size;
    const inner = (item: unknown): Value => convert(item, depth + 1);
    if (types.isSet(value)) return { kind: "set", items: Array.from(Set.prototype.values.call(value), inner) };
    if (!types.isMap(value)) return { kind: "list", items: Array.from(value as ArrayLike<unknown>, inner) };
    const entries = [...Map.prototype.entries.call(value)];
    // If the keys are enum members, the values are counts and must not be read as members too.
    const byMember = entries.every(([key]) => members?.names.has(key));
    return { kind: "map", entries: entries.map(([key, item]) => [inner(key), convert(item, depth + 1, !byMember)]) };
  };
  return convert(result, 0);
}

function sizeOf(value: unknown): number | undefined {
  if (Array.isArray(value) || types.isTypedArray(value)) return value.length;
  return types.isSet(value) || types.isMap(value) ? value.size : undefined;
}
