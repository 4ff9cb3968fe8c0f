import type { StepResult } from "../../model/run.ts";
import type { Item, Part, Value } from "../../model/value.ts";

export type Returned = Extract<StepResult, { kind: "returned" }>;

const CUT_SHORT: Value = { kind: "cutShort" };

/** The reference's results are compared with those of every student. */
const known = new WeakMap<Returned, Value>();

/** The value that a driver described, with each reference replaced by the part that it refers to. */
export function linkValue(result: Returned): Value {
  const value = known.get(result) ?? linkParts(result);
  known.set(result, value);
  return value;
}

function linkParts({ value, parts = [] }: Returned): Value {
  const linked = new Map<Part, Value>();
  const link = (item: Item): Value => {
    if (item === null) return { kind: "null" };
    if (typeof item === "number") return { kind: "number", text: String(item) };
    if (typeof item === "string") return { kind: "text", value: item };
    if (typeof item === "boolean") return { kind: "boolean", value: item };
    const part = Array.isArray(item) ? (item[0] === 0 ? value : parts[item[0] - 1]) : item;
    if (part === undefined) return CUT_SHORT;
    // The copy still holds items, until the loop below reaches it.
    if (!linked.has(part)) linked.set(part, { ...part } as Value);
    return linked.get(part) ?? CUT_SHORT;
  };
  const linkAll = (members: [string, Item][]): [string, Value][] => members.map(([name, item]) => [name, link(item)]);
  const root = link(value);
  for (const [part, copy] of linked) {
    if ("items" in part) Object.assign(copy, { items: part.items.map(link) });
    if ("entries" in part) Object.assign(copy, { entries: part.entries.map((entry) => entry.map(link)) });
    if ("item" in part) Object.assign(copy, { item: link(part.item) });
    if ("fields" in part && part.fields) Object.assign(copy, { fields: linkAll(part.fields) });
    if ("members" in part && part.members) Object.assign(copy, { members: linkAll(part.members) });
  }
  return root;
}

/** The value and all that it holds. One that holds others comes once. */
export function* valuesIn(root: Value): Generator<Value> {
  const compounds = new Set([root]);
  for (const value of compounds) {
    yield value;
    for (const held of heldBy(value)) {
      if (isCompound(held)) compounds.add(held);
      else yield held;
    }
  }
}

export function isCompound({ kind }: Value): boolean {
  return ["list", "set", "map", "optional", "record", "object"].includes(kind);
}

/** The keys of a map or a record, or the names of an object's fields and members, each with its value. */
export function namedIn(value: Value): [string, Value][] {
  if (value.kind === "map") return value.entries.map(([key, held]) => [keyOf(key) ?? "", held]);
  if (value.kind === "record") return value.members;
  return value.kind === "object" ? [...(value.fields ?? []), ...(value.members ?? [])] : [];
}

/** A key as a spec's mapping would write it, where it can. */
export function keyOf(key: Value): string | undefined {
  if (key.kind === "text" || key.kind === "boolean") return String(key.value);
  if (key.kind === "number") return /^-?\d+$/.test(key.text) ? key.text : String(Number(key.text));
  if (key.kind === "enum") return key.name;
  return key.kind === "null" ? "null" : undefined;
}

function heldBy(value: Value): Value[] {
  if (value.kind === "list" || value.kind === "set") return value.items;
  if (value.kind === "map") return value.entries.flat();
  return value.kind === "optional" ? [value.item] : namedIn(value).map(([, held]) => held);
}
