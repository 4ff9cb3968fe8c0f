import { count } from "../../model/text.ts";
import type { Instance, Value } from "../../model/value.ts";
import type { Comparison } from "../shared/keys.ts";
import { clip } from "../shared/quote.ts";
import { isCompound, keyOf, namedIn } from "./graph.ts";
import { hasOnlyClass, isOfClass, isSameLeaf, textOf } from "./leaves.ts";
import { Order } from "./order.ts";
import { pairOff, type Task } from "./pair-off.ts";
import { showValue } from "./show.ts";

/** The first place where two values differ. */
export interface Difference {
  /** The way there, innermost step first: `[".price", "[3]"]`. */
  path: string[];
  expected: Value;
  actual: Value;
  /** Says more than the two values would, and follows "should": "have 3 items, but it has 2". */
  detail?: () => string;
}

export interface Compared {
  difference?: Difference;
  /** Why the answer can't be relied on: an object's members were not read, or it took too long. */
  doubt?: "unread" | "costly";
}

export interface CompareOptions {
  comparison: Comparison;
  /** The expected value is written in the spec, where a mapping may mean any object and an `Optional` is its value. */
  isLiteral: boolean;
  /** The expected value has all the members that it is going to have. */
  isRead: boolean;
}

type Step = Task<Difference | undefined, Difference>;

/** This is several times the work of comparing the largest values that a driver sends. */
const MAX_WORK = 30_000_000;
const COMPOUND_WORK = 8;

class TooCostly extends Error {}

export function compareValues(expected: Value, actual: Value, options: CompareOptions): Compared {
  const comparer = new Comparer(expected, actual, options);
  try {
    return { difference: comparer.run(), doubt: comparer.metUnread ? "unread" : undefined };
  } catch (error) {
    if (error instanceof TooCostly) return { doubt: comparer.metUnread ? "unread" : "costly" };
    throw error;
  }
}

/** Keeps its own stack, since a linked list is as deep as it is long. */
class Comparer {
  metUnread = false;
  readonly #roots: [Value, Value];
  readonly #options: CompareOptions;
  /** Pairs that are equal or are being compared, which ends cycles. */
  readonly #assumed = new Map<Value, Set<Value>>();
  /** The same pairs in order, so that those which rested on an unequal pair can be taken back. */
  readonly #trail: [Value, Value][] = [];
  #order: Order | undefined;
  #work = 0;

  constructor(expected: Value, actual: Value, options: CompareOptions) {
    this.#roots = [expected, actual];
    this.#options = options;
  }

  run(): Difference | undefined {
    const stack: { task: Step; mark: number }[] = [];
    const start = (pair: [Value, Value]): Difference | undefined => {
      const [expected, wrapped] = pair;
      const actual = this.#options.isLiteral && wrapped.kind === "optional" ? wrapped.item : wrapped;
      this.#spend();
      if (!isCompound(expected))
        return isSameLeaf(expected, actual, this.#options.comparison) ? undefined : { path: [], expected, actual };
      const partners = this.#assumed.get(expected) ?? new Set();
      if (partners.has(actual)) return undefined;
      this.#spend(COMPOUND_WORK);
      this.#assumed.set(expected, partners.add(actual));
      stack.push({ task: this.#compare(expected, actual), mark: this.#trail.push([expected, actual]) - 1 });
      return undefined;
    };
    let difference = start(this.#roots);
    for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
      const next = top.task.next(difference);
      if (!next.done) {
        difference = start(next.value);
        continue;
      }
      difference = next.value;
      stack.pop();
      if (difference === undefined) continue;
      for (const [expected, actual] of this.#trail.splice(top.mark)) this.#assumed.get(expected)?.delete(actual);
    }
    return difference;
  }

  readonly #spend = (work = 1): void => {
    this.#work += work;
    if (this.#work > MAX_WORK) throw new TooCostly();
  };

  *#compare(expected: Value, actual: Value): Step {
    const differs: Difference = { path: [], expected, actual };
    switch (expected.kind) {
      case "list":
      case "set":
        // A spec writes a set as a list. The reference has real sets, so the order of its list counts.
        if (actual.kind === "set" && (expected.kind === "set" || this.#options.isLiteral))
          return yield* this.#compareSets(expected.items, actual.items, differs);
        if ((actual.kind !== "list" && actual.kind !== "set") || expected.kind === "set") return differs;
        for (const [index, item] of expected.items.entries()) {
          const other = actual.items[index];
          if (other === undefined) break;
          const difference = yield [item, other];
          if (difference !== undefined) return at(`[${index}]`, difference);
        }
        return unlessSameSize(expected.items, actual.items, differs);
      case "optional":
        return actual.kind === "optional" ? yield [expected.item, actual.item] : differs;
      case "object":
        return yield* this.#compareObjects(expected, actual, differs);
      default:
        return yield* this.#compareKeyed(expected, actual, differs);
    }
  }

  *#compareSets(wanted: Value[], got: Value[], differs: Difference): Step {
    this.#order ??= new Order(...this.#roots, this.#options.comparison);
    const [mine, theirs] = [this.#order.sort(wanted), this.#order.sort(got)];
    const lacking = yield* pairOff<Difference>(mine, theirs, this.#spend);
    if (lacking === undefined) return unlessSameSize(wanted, got, differs);
    return { ...differs, detail: () => `hold ${showValue(lacking)}, but it doesn't` };
  }

  /** `expected` is a map or a record. */
  *#compareKeyed(expected: Value, actual: Value, differs: Difference): Step {
    if (actual.kind === "object") {
      // A student may write a class where the reference has a record.
      const standsIn = expected.kind === "record" && actual.own && (expected.type ?? actual.type) === actual.type;
      const wanted = namedIn(expected);
      if (!(this.#options.isLiteral || standsIn) || wanted.length === 0) return differs;
      if (actual.members !== undefined) return yield* compareNamed(wanted, new Map(actual.members), "member", differs);
      this.metUnread = true;
      return undefined;
    }
    if (actual.kind !== "map" && actual.kind !== "record") return differs;
    const [wanted, got] = [byKey(expected, keyOf), byKey(actual, (key) => keyOf(key) ?? showValue(key))];
    const areMaps = expected.kind === "map" && actual.kind === "map";
    // Names would take 1 for "1", which only a spec's mapping or a plain object may do.
    const hasLikeKeys = !areMaps || this.#options.isLiteral || keyKindsOf(expected) === keyKindsOf(actual);
    if (wanted && got && (hasLikeKeys || wanted.size !== got.size)) return yield* compareEntries(wanted, got, differs);
    if (!areMaps) return differs;
    const pairsOf = (entries: Value[][]): Value[] => entries.map((items) => ({ kind: "list", items }));
    return yield* this.#compareSets(pairsOf(expected.entries), pairsOf(actual.entries), differs);
  }

  *#compareObjects(expected: Instance, actual: Value, differs: Difference): Step {
    if (hasOnlyClass(expected)) return isOfClass(expected.type, actual) ? undefined : differs;
    const text = textOf(expected);
    if (text !== undefined && actual.kind === "object")
      return (yield [{ kind: "text", value: text }, actual]) && differs;
    if ((actual.kind !== "object" && actual.kind !== "record") || !isOfClass(expected.type, actual)) return differs;
    if (actual.kind === "object" && expected.text !== actual.text) return differs;
    const got = new Map(namedIn(actual));
    if (expected.fields !== undefined) {
      const difference = yield* compareNamed(expected.fields, got, "field", differs);
      const hasMore = actual.kind === "object" && actual.fields?.length !== expected.fields.length;
      return difference ?? (hasMore ? differs : undefined);
    }
    if (!expected.own) return undefined;
    if (expected.members === undefined ? !this.#options.isRead : actual.members === undefined) this.metUnread = true;
    // A record's `x` answers for a class's `getX()`.
    const members = (expected.members ?? []).map(([name, held]): [string, Value] => [
      actual.kind === "record" ? name.replace(/^(?:get|is)(.)(.*)\(\)$/, (_, a, b) => a.toLowerCase() + b) : name,
      held,
    ]);
    return yield* compareNamed(
      members.filter(([name]) => got.has(name)),
      got,
      "member",
      differs,
    );
  }
}

function* compareNamed(
  wanted: Iterable<[string, Value]>,
  got: Map<string, Value>,
  what: string,
  differs: Difference,
): Step {
  for (const [name, held] of wanted) {
    const other = got.get(name);
    if (other === undefined)
      return { ...differs, detail: () => `have the ${what} ${JSON.stringify(clip(name))}, but it doesn't` };
    const difference = yield [held, other];
    if (difference === undefined) continue;
    return at(/^[\p{L}_$#][\p{L}\d_$]*(\(\))?$/u.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`, difference);
  }
  return undefined;
}

function* compareEntries(wanted: Map<string, Value>, got: Map<string, Value>, differs: Difference): Step {
  const difference = yield* compareNamed(wanted, got, "key", differs);
  if (difference !== undefined || wanted.size === got.size) return difference;
  const extra = [...got.keys()].find((key) => !wanted.has(key)) ?? "";
  return { ...differs, detail: () => `not have the key ${JSON.stringify(clip(extra))}, but it does` };
}

function keyKindsOf({ entries }: Extract<Value, { kind: "map" }>): string {
  return [...new Set(entries.map(([key]) => key.kind))].sort().join();
}

/** The values of a map or a record, if each has a name of its own. */
function byKey(value: Value, nameOf: (key: Value) => string | undefined): Map<string, Value> | undefined {
  if (value.kind !== "map") return new Map(namedIn(value));
  const named = new Map<string, Value>();
  for (const [key, held] of value.entries) {
    const name = nameOf(key);
    if (name === undefined || named.has(name)) return undefined;
    named.set(name, held);
  }
  return named;
}

function unlessSameSize(wanted: Value[], got: Value[], differs: Difference): Difference | undefined {
  if (wanted.length === got.length) return undefined;
  return { ...differs, detail: () => `have ${count(wanted.length, "item")}, but it has ${got.length}` };
}

function at(step: string, difference: Difference): Difference {
  difference.path.push(step);
  return difference;
}
