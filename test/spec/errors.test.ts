import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseAction } from "../../harness/checks/steps/parse.ts";
import { InputError } from "../../harness/model/errors.ts";
import { editorSchema } from "../../harness/spec/editor-schema.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";

const HEAD = "formatVersion: 1\nlab: lab\nreference: reference\nsubmit: [Die]\n";
/** A check whose own keys start on line 9. */
const check = (lines: string) =>
  `${HEAD}checks:\n  - id: one\n    name: One\n    points: 1\n${lines.replace(/^/gm, "    ")}\n`;
const GOOD = check("compiles: true");

function load(spec: string | Uint8Array) {
  const folder = folderOf({ "lab.yaml": spec, "reference/typescript/Die.ts": "", "reference/java/Die.java": "" });
  return loadLab(path.join(folder, "lab.yaml"));
}

const BOMB = Array.from(
  { length: 9 },
  (_, level) => `k${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 1)}]`,
).join("\n");

test.each(
  [
    [
      check("structure: { class: Die, method: roll, recursve: true }"),
      'lab.yaml:9: no rule is called "recursve". Did you mean "recursive"?',
    ],
    [GOOD.replace("points", "Points"), ':8: no key is called "Points". Did you mean "points"?'],
    [GOOD.replace("points: 1", "points: 1,5"), ':8: "points" should be a number, not "1,5"'],
    [GOOD.replace("points: 1", "points: -1"), ':8: "points" should be at least 0'],
    [GOOD.replace("    points: 1\n", ""), ':6: "points" is missing'],
    [GOOD.replace("    name: One\n", ""), ':6: "name" is missing'],
    [GOOD.replace("name: One", "name: Roll #2"), ":7: YAML reads"],
    [GOOD.replace("name: One", "name: Part: one"), "Put this in quotes"],
    [GOOD.replace("    name", "\tname"), ":7: this line is indented with a tab"],
    [GOOD.replace("[Die]", "[Dice]"), ':4: the TypeScript reference has no Dice.ts. Did you mean "Die"?'],
    [GOOD.replace("[Die]", "[Die.java]"), "Leave the extension out"],
    [GOOD.replace("reference: reference", "reference: elsewhere"), ":3: there is no folder elsewhere"],
    [GOOD.replace("formatVersion: 1", "formatVersion: 2"), ":1: this spec is for a newer labgrade"],
    [`${GOOD}  - { id: one, name: Two, points: 1, compiles: true }`, ':10: the id "one" is already used on line 6'],
    [`${GOOD}samples: [{ folder: x, fails: [onee] }]`, ':10: no check has the id "onee". Did you mean "one"?'],
    [
      `${GOOD}deadline: { due: "2027-01-01 10:00", zone: Mars, percentPerDay: 1 }`,
      ':10: no time zone is called "Mars"',
    ],
    [GOOD.replace("formatVersion: 1", 'formatVersion: "1"'), ':1: "formatVersion" should be written without quotes'],
    [GOOD.replace("lab: lab", "lab:\u00a0lab"), ":2: this line has a no-break space"],
    [check("hint: Nothing else"), ":6: this check asserts nothing"],
    [check("run: Die"), ":6: this check asserts nothing"],
    [check("run: Dye\nprints: x"), ":9: the TypeScript reference has no Dye.ts"],
    [check("run: Die\nprints: [4]"), ':10: "prints" should be text. If it is text, put this in quotes.'],
    [check("run: Die\nmatches: (a"), ":10: Invalid regular expression"],
    [check("run: Die\nprints: x\ndice: [d6: [7]]"), ":11: a d6 has no face 7"],
    [check("run: Die\ndialogue: [type: 1]"), ":10: this dialogue asserts nothing"],
    [check("run: Die\ndialogue: [shows: 5]"), ':10: "shows" needs free wording'],
    [check("steps: [new Die()]"), ":9: these steps assert nothing"],
    [check("steps:\n  - call: new Die()"), ":10: this call expects nothing"],
    [check("steps:\n  - call: new Die()\n    throws: { java: Error }"), ":10: this call expects nothing"],
    [check("steps:\n  - call: new Die()\n    throws: { jave: Error }"), ':11: no language is called "jave"'],
    [check("steps:\n  - { call: new Die(2, 3), returns: 1 }"), ":10: YAML split this at a comma"],
    [check("steps:\n  - call: die.toString()\n    returns: [4]"), ":11: toString() returns text"],
    [check("steps:\n  - call: die.roll()\n    returns:"), ":11: this has no value"],
    [check("steps:\n  - call: die.roll() + 1\n    returns: 1"), ':10: a step can\'t hold "die.roll() + 1"'],
    [check("steps:\n  - call: die.roll(\n    returns: 1"), ":10: this step isn't valid TypeScript"],
    [check("steps:\n  - call: die.roll()\n    returns: 1\nprints: x"), ':12: "prints" doesn\'t go with "steps"'],
    [check("structure: { class: Die, recursive: true }"), ':9: "recursive" is a rule for "method"'],
    ["", ":1: this is not a spec"],
    ["a: &a [*a]", "nested more than"],
    [BOMB, "once its aliases are followed"],
    [`# ${"x".repeat(1024 * 1024)}`, "1 MB at most"],
  ].map(([spec, message]) => [message, spec]),
)("says %s", (message, spec) => {
  expect(() => load(spec)).toThrow(InputError);
  expect(() => load(spec)).toThrow(message);
});

test("text stays as typed, and null is a value", () => {
  const program = load(check("run: Die\ninput: [007, 1.50, true]\nprints: 1.0")).variants[0].checks[0].cases[0];
  expect(program.launches[0]).toMatchObject({ input: ["007", "1.50", "true"], output: { text: "1.0" } });
  const calls = load(check("steps:\n  - { call: a(), returns: null }\n  - { call: b(), returns: 9007199254740993 }"));
  const values = calls.variants[0].checks[0].cases[0].steps.map(({ expected }) => expected.value);
  expect(values).toEqual([{ kind: "null" }, { kind: "number", text: "9007199254740993" }]);
});

test("a check for one language is left out of the other", () => {
  const { variants } = load(`${GOOD}  - java: { id: two, name: Two, points: 1, compiles: true }`);
  expect(variants.map(({ language, checks }) => [language, checks.length])).toEqual([
    ["typescript", 1],
    ["java", 2],
  ]);
});

test("a spec reads the same with a byte order mark, CRLF or UTF-16", () => {
  const spec = check("run: Die\nprints: |\n  é\n  b");
  for (const saved of [
    `\ufeff${spec.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\ufeff${spec}`, "utf16le"),
    Buffer.from(spec, "latin1"),
  ]) {
    expect(load(saved).variants[0].checks).toEqual(load(spec).variants[0].checks);
  }
});

test("the editors' schema is current, takes the shipped specs, and refuses a wrong key", () => {
  const published = JSON.parse(readFileSync(path.join(ROOT, "specs/lab.schema.json"), "utf8"));
  expect(published).toEqual(JSON.parse(JSON.stringify(editorSchema())));
  const validate = new Ajv({ strict: false }).compile(published);
  for (const name of readdirSync(path.join(ROOT, "specs")).filter((file) => file.endsWith(".yaml"))) {
    expect(validate(parse(readFileSync(path.join(ROOT, "specs", name), "utf8"))), name).toBe(true);
  }
  expect(validate(parse(GOOD.replace("points", "pionts")))).toBe(false);
});

test.each([
  ['"only text"', { kind: "text", value: "only text" }],
  ["`a\\n`", { kind: "text", value: "a\n" }],
  ["(-1_000.50);", { kind: "number", text: "-1000.50" }],
  ["new Box<Integer>", { kind: "new", type: "Box", args: [] }],
  ["[] as List<int[]>", { kind: "cast", value: { kind: "array", items: [] }, type: "List<int[]>" }],
  ["Account.default", { kind: "member", target: { kind: "name", name: "Account" }, name: "default" }],
  ["package", { kind: "name", name: "package" }],
])("the step %s is read", (code, value) => {
  expect(parseAction(code)).toEqual({ kind: "evaluate", value });
});
