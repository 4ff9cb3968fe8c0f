import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAction } from "../../harness/checks/steps/parse.ts";
import { compareValues } from "../../harness/checks/values/compare.ts";
import type { Value } from "../../harness/model/value.ts";

const compare = (expected: Value, actual: Value, comparison = {}) =>
  compareValues(expected, actual, { comparison, isLiteral: false, isRead: true });
const number = (value: number): Value => ({ kind: "number", text: String(value) });
const setOf = (items: Value[]): Value => ({ kind: "set", items });

type Tree = number | Tree[];
const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.oneof({ maxDepth: 3 }, fc.integer({ min: 0, max: 2 }), fc.array(tie("tree"), { maxLength: 3 })),
}));
const asSets = (one: Tree): Value => (Array.isArray(one) ? setOf(one.map(asSets)) : number(one));
const sorted = (one: Tree): string => (Array.isArray(one) ? `[${one.map(sorted).sort()}]` : String(one));
const reversed = (one: Tree): Tree => (Array.isArray(one) ? one.map(reversed).reverse() : one);

test("nested sets are equal exactly when their sorted texts are", () => {
  const property = fc.property(tree, tree, (one, other) => {
    expect(compare(asSets(one), asSets(reversed(one))).difference).toBeUndefined();
    expect(compare(asSets(one), asSets(other)).difference === undefined).toBe(sorted(one) === sorted(other));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

// Comparing every pair would pass the limit on work, which leaves a doubt.
test.each<[string, (n: number) => Value]>([
  ["numbers", number],
  ["texts", (n) => ({ kind: "text", value: `word ${n}` })],
  ["pairs", (n) => ({ kind: "list", items: [number(n % 200), number(Math.floor(n / 200))] })],
  [
    "records",
    (n) => ({
      kind: "record",
      members: [
        ["x", number(n % 200)],
        ["y", number(Math.floor(n / 200))],
      ],
    }),
  ],
])("a large set of %s is compared in any order", (_, itemOf) => {
  const items = () => Array.from({ length: 40_000 }, (_, n) => itemOf(n));
  expect(compare(setOf(items()), setOf(items().reverse()))).toEqual({});
});

test("a set must be in the order of the reference's list, but not of a spec's", () => {
  const list: Value = { kind: "list", items: [1, 2].map(number) };
  const backwards = setOf([2, 1].map(number));
  expect(compare(list, setOf([1, 2].map(number)))).toEqual({});
  expect(compare(list, backwards).difference?.path).toEqual(["[0]"]);
  expect(compareValues(list, backwards, { comparison: {}, isLiteral: true, isRead: true })).toEqual({});
});

test("each item of a set needs a near one of its own", () => {
  const wanted = setOf([1, 1.2].map(number));
  expect(compare(wanted, setOf([1.1, 0.9].map(number)), { within: 0.1 })).toEqual({});
  expect(compare(wanted, setOf([1.1, 5].map(number)), { within: 0.1 }).difference).toBeDefined();
});

test("a map's keys must be the same, whatever is ignored", () => {
  const mapOf = (key: Value): Value => ({ kind: "map", entries: [[key, number(0)]] });
  const text = (value: string): Value => ({ kind: "text", value });
  expect(compare(mapOf(number(1)), mapOf(text("1"))).difference).toBeDefined();
  expect(compare(mapOf(text("a")), mapOf(text("A")), { ignore: ["case"] }).difference).toBeDefined();
});

test("a value that was cut short doesn't equal itself", () => {
  const cut: Value = { kind: "cutShort" };
  expect(compare(cut, cut).difference).toBeDefined();
});

test.each([
  ["list.map((x) => x)", "a lambda"],
  ["list.map(x -> x)", "a lambda"],
  ["list.sort(String::compareTo)", "a lambda"],
  ["for (const x of list) add(x)", "a loop"],
  ["for (int i = 0; i < 3; i++) add(i)", "a loop"],
  ["add(1 + 2)", "an operator"],
  ["if (full) empty()", "a condition"],
])("%s is refused as %s", (code, what) => {
  expect(() => parseAction(code)).toThrow(new RegExp(`which is ${what}\\..*helpers: .*"suite"`, "s"));
});
