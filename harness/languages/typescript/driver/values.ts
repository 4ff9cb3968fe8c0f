import { types } from "node:util";
import { MAX_VALUE_CHARACTERS, MAX_VALUE_ITEMS } from "../../../model/protocol.ts";
import type { Item, Leaf, Part } from "../../../model/value.ts";
import { Threw } from "./getters.ts";
import { isList, isObject, type Shapes } from "./shapes.ts";

/** An enum's members are plain numbers or strings at run time, so the step says which enum it means. */
export interface Enum {
  type: string;
  names: Map<unknown, string>;
}

export interface Description {
  value: Part;
  parts?: Part[];
}

class TooLarge extends Error {}

/** Describes the results of one run, which share the limits on their size. */
export class Values {
  #items = 0;
  #characters = 0;

  describe(result: unknown, shapes: Shapes, members?: Enum): Description {
    const before = [this.#items, this.#characters] as const;
    try {
      return this.#describeAll(result, shapes, members);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      [this.#items, this.#characters] = before;
      return { value: { kind: "cutShort" } };
    }
  }

  #describeAll(root: unknown, shapes: Shapes, members: Enum | undefined): Description {
    const memberOf = (value: unknown): Leaf | undefined => {
      const name = members?.names.get(value);
      return members === undefined || name === undefined ? undefined : { kind: "enum", type: members.type, name };
    };
    const leaf = memberOf(root) ?? (isObject(root) ? undefined : leafOf(root));
    if (leaf !== undefined) {
      this.#spend(1, typeof root === "string" ? root.length : 0);
      return { value: leaf };
    }
    const found = new Map([[root as object, { index: 0, derived: 0 }]]);
    const parts: Part[] = [];
    for (const [value, above] of found) {
      let { derived } = above;
      const itemOf = (held: unknown, mayBeMember = true): Item => {
        const member = mayBeMember ? memberOf(held) : undefined;
        if (member !== undefined || !isObject(held) || held instanceof Threw) return member ?? plainOf(held);
        const entry = found.get(held) ?? { index: found.size, derived };
        found.set(held, entry);
        return [entry.index];
      };
      const inner = (held: unknown): Item => itemOf(held);
      let part: Part;
      if (isList(value)) {
        this.#spend(value.length, 0);
        part = { kind: "list", items: Array.from({ length: value.length }, (_, index) => inner(value[index])) };
      } else if (types.isSet(value)) {
        this.#spend(value.size, 0);
        part = { kind: "set", items: Array.from(Set.prototype.values.call(value), inner) };
      } else if (types.isMap(value)) {
        this.#spend(2 * value.size, 0);
        const entries = [...Map.prototype.entries.call(value)];
        // If the keys are enum members, the values are counts and must not be read as members too.
        const byMember = entries.every(([key]) => members?.names.has(key));
        part = { kind: "map", entries: entries.map(([key, held]) => [inner(key), itemOf(held, !byMember)]) };
      } else {
        if (value !== root && shapes.isDerived(value, root)) derived += 1;
        part = shapes.partOf(value, derived, (held) => {
          this.#spend(1, 0);
          return inner(held);
        });
      }
      this.#spend(0, lengthOf(part));
      parts.push(part);
    }
    const [value = { kind: "cutShort" }, ...rest] = parts;
    return rest.length === 0 ? { value } : { value, parts: rest };
  }

  #spend(items: number, characters: number): void {
    this.#items += items;
    this.#characters += characters;
    if (this.#items > MAX_VALUE_ITEMS || this.#characters > MAX_VALUE_CHARACTERS) throw new TooLarge();
  }
}

/** It stops at the limit, since a list that holds one long text many times may have JSON of any length. */
function lengthOf(part: Part): number {
  let length = 0;
  const pending: unknown[] = [part];
  while (pending.length > 0 && length <= MAX_VALUE_CHARACTERS) {
    const next = pending.pop();
    if (typeof next === "string") length += JSON.stringify(next).length + 1;
    else if (typeof next !== "object" || next === null) length += String(next).length + 1;
    else {
      length += 2;
      if (Array.isArray(next)) for (const item of next) pending.push(item);
      else for (const [key, item] of Object.entries(next)) if (item !== undefined) pending.push(key, item);
    }
  }
  return length;
}

function plainOf(value: unknown): Item {
  const isPlain = typeof value === "string" || typeof value === "boolean" || value === null;
  return isPlain || (typeof value === "number" && Number.isFinite(value)) ? value : leafOf(value);
}

function leafOf(value: unknown): Part {
  if (value === undefined) return { kind: "undefined" };
  if (value === null) return { kind: "null" };
  if (value instanceof Threw) return { kind: "threw", type: value.type };
  if (typeof value === "boolean") return { kind: "boolean", value };
  if (typeof value === "string") return { kind: "text", value };
  if (typeof value === "symbol") return { kind: "object", type: "symbol", text: value.description ?? "" };
  return { kind: "number", text: String(value) };
}
