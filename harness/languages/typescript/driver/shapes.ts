import { types } from "node:util";
import type { Reading } from "../../../model/action.ts";
import { MAX_VALUE_ITEMS } from "../../../model/protocol.ts";
import type { Item, Part } from "../../../model/value.ts";
import { fieldsOf, prototypesOf, registrationOf } from "./classes.ts";
import { readMembers, readSafely } from "./getters.ts";
import type { RunContext } from "./run-context.ts";
import { typesOf } from "./thrown.ts";

/** Says what the content of an object is, under one step's `Reading`. */
export class Shapes {
  readonly #context: RunContext;
  readonly #reading: Reading;
  #stored: Set<unknown> | undefined;

  constructor(context: RunContext, reading: Reading = { fields: "provided" }) {
    this.#context = context;
    this.#reading = reading;
  }

  /** Describes an object that is no collection. `derived` is how many on the way to it were made by getters. */
  partOf(value: object, derived: number, itemOf: (held: unknown) => Item): Part {
    const { fields, members } = this.#reading;
    const named = (all: [string, unknown][]): [string, Item][] => all.map(([name, held]) => [name, itemOf(held)]);
    const [prototype] = prototypesOf(value);
    const reads = members !== undefined && derived < members.depth;
    if (prototype === undefined && typeof value === "object") {
      const keys = Object.keys(value);
      const hasGetters = keys.some((key) => Object.getOwnPropertyDescriptor(value, key)?.get);
      if (hasGetters && !reads && fields !== "all") return { kind: "object", type: "Object", own: true };
      const read = (key: string): unknown => readSafely(this.#context, () => Reflect.get(value, key));
      return { kind: "record", members: named(keys.map((key) => [key, read(key)])) };
    }
    const type = typesOf(value)[0] ?? "Object";
    const registration = registrationOf(prototype);
    const own = registration?.own === true;
    const text = textOf(value);
    if (fields === "all" || (fields === "provided" && !own)) {
      const all = typeof value === "function" ? [] : fieldsOf(value);
      // A library's class shows its fields, but a built-in such as a promise or an iterator has none to show.
      const isOpen = registration !== undefined || (text === undefined && all.length > 0);
      return { kind: "object", type, text, fields: isOpen ? named(all) : undefined };
    }
    const read = reads ? named(readMembers(this.#context, value, members, own ? type : undefined)) : undefined;
    return own ? { kind: "object", type, own, members: read } : { kind: "object", type, text, members: read };
  }

  /** Whether a getter made this object, which is so if no chain of fields leads to it from the result. */
  isDerived(value: object, root: unknown): boolean {
    if (this.#reading.members === undefined) return false;
    this.#stored ??= storedIn(root);
    return !this.#stored.has(value);
  }
}

export function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || types.isTypedArray(value);
}

function storedIn(root: unknown): Set<unknown> {
  const stored = new Set([root]);
  for (const value of stored) {
    if (!isObject(value) || types.isTypedArray(value) || stored.size > MAX_VALUE_ITEMS) continue;
    let held = Array.isArray(value) ? Object.values(value) : fieldsOf(value).map(([, field]) => field);
    if (types.isMap(value)) held = [...Map.prototype.entries.call(value)].flat();
    if (types.isSet(value)) held = [...Set.prototype.values.call(value)];
    for (const item of held) if (isObject(item)) stored.add(item);
  }
  return stored;
}

/** The content of one of JavaScript's own values. */
function textOf(value: object): string | undefined {
  if (types.isDate(value)) return new Date(Date.prototype.getTime.call(value)).toJSON() ?? "invalid";
  if (types.isRegExp(value)) return `/${value.source}/${value.flags}`;
  if (types.isNativeError(value)) return String(Object.getOwnPropertyDescriptor(value, "message")?.value ?? "");
  if (types.isAnyArrayBuffer(value)) return Buffer.from(value).toString("hex");
  const hasText = types.isBoxedPrimitive(value) || value instanceof URL || value instanceof URLSearchParams;
  return hasText ? value.toString() : undefined;
}
