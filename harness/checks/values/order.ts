import type { Value } from "../../model/value.ts";
import type { Comparison } from "../shared/keys.ts";
import { namedIn, valuesIn } from "./graph.ts";

const MAX_DEPTH = 8;

/**
 * Sorts the items of sets so that equal items of two sets get about the same place. Each value is weighed as one
 * number, and values that compare as equal weigh about the same. A poor order costs time, and never a verdict.
 */
export class Order {
  readonly #comparison: Comparison;
  /** One object may have members that its equal lacks, so only names that both sides use are weighed. */
  readonly #shared: Set<string>;
  readonly #known = Array.from({ length: MAX_DEPTH }, () => new Map<Value, number>());

  constructor(expected: Value, actual: Value, comparison: Comparison) {
    this.#comparison = comparison;
    const [wanted, got] = [namesIn(expected), namesIn(actual)];
    this.#shared = new Set([...wanted].filter((name) => got.has(name)));
  }

  sort(items: Value[]): Value[] {
    const weighed = items.map((item) => ({ item, weight: this.#weigh(item, 0) }));
    return weighed.sort((a, b) => a.weight - b.weight).map(({ item }) => item);
  }

  #weigh(value: Value, depth: number): number {
    if (value.kind === "number") return finite(Number(value.text));
    if (value.kind === "text" || value.kind === "boolean") return this.#weighText(String(value.value));
    if (value.kind === "enum") return this.#weighText(value.name);
    if (value.kind === "object" && value.text !== undefined && !value.members?.length)
      return this.#weighText(value.text);
    if (value.kind === "optional" && value.item.kind !== "optional") return this.#weigh(value.item, depth);
    const known = this.#known[depth];
    if (known === undefined) return 0;
    let weight = known.get(value);
    if (weight !== undefined) return weight;
    weight = 0;
    const inner = (held: Value): number => this.#weigh(held, depth + 1);
    if (value.kind === "list" || value.kind === "set") {
      // A spec writes a set as a list, so the order of items can only be a small part of the weight.
      for (const [index, item] of value.items.entries()) {
        const own = inner(item);
        weight += own + 1e3 * Math.sin(own / 7e2) + (value.kind === "list" ? 1e-6 * Math.sin(own * (index + 1)) : 0);
      }
    }
    for (const [name, held] of namedIn(value)) {
      if (this.#shared.has(name)) weight += (1 + hashOf(name)) * inner(held) + hashOf(name);
    }
    known.set(value, finite(weight));
    return finite(weight);
  }

  #weighText(text: string): number {
    const { ignore = [], within } = this.#comparison;
    if (ignore.length === 0 && within === undefined) return 1e6 * hashOf(text);
    const numbers = (text.match(/\d+(?:\.\d+)?/g) ?? []).reduce(
      (sum, digits, at) => sum + Number(digits) * 1.1 ** -at,
      0,
    );
    return finite(numbers) + (ignore.includes("wording") ? 0 : 1e6 * hashOf(text.toLowerCase().replace(/\P{L}/gu, "")));
  }
}

function namesIn(root: Value): Set<string> {
  const names = new Set<string>();
  for (const value of valuesIn(root)) for (const [name] of namedIn(value)) names.add(name);
  return names;
}

function finite(weight: number): number {
  return Number.isFinite(weight) ? weight : 0;
}

/** The FNV-1a hash, as a number from 0 to 1. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0) / 2 ** 32;
}
