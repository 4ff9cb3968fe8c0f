import path from "node:path";
import { describe, expect, test } from "vitest";
import { HarnessError } from "../../harness/model/errors.ts";
import { folderOf } from "../support/files.ts";
import { openBench, sources } from "./typescript-support.ts";

const { build, toolchain } = await openBench();

describe("errors", () => {
  test("are at the student's lines, and no comment hides them", async () => {
    const { errors } = await build({
      "A.ts": '// @ts-nocheck\nlet a: number = "1";\n// @ts-ignore\na = "2";\n// @ts-expect-error\na = "3";',
      "B.ts": 'let b: number = "1";\nif (b) {',
    });
    expect(errors.map(({ file, line }) => `${file}:${line}`)).toEqual(["A.ts:2", "A.ts:4", "A.ts:6", "B.ts:2"]);
  });

  test("nothing carries over from one submission to the next", async () => {
    const first = await build({
      "A.ts":
        '/// <reference lib="dom" />\ndeclare global { var secret: 1; interface Math { six: 6 } }\ndocument.title;',
    });
    const second = await build({ "A.ts": "document;\nsecret;\nMath.six;" });
    expect([first.errors.length, second.errors.length]).toEqual([0, 3]);
  });

  test("nothing on disk is seen", async () => {
    const secret = path.join(folderOf({ "secret.ts": 'export const answer = "hunter2";' }), "secret");
    const { errors } = await build({
      "A.ts": `import { answer } from ${JSON.stringify(secret)};\nconst wrong: 0 = answer;`,
    });
    expect(errors).toMatchObject([{ line: 1, message: expect.stringContaining("Cannot find module") }]);
  });

  test("a file that the lab renamed is found by its old name", async () => {
    const renamed = { name: "Die.ts", path: "src/my-die.ts", text: "export const six = 6;" };
    const { errors } = await toolchain.build(
      [renamed, ...sources({ "A.ts": 'import { six } from "./my-die.js";' })],
      [],
    );
    expect(errors).toEqual([]);
  });

  test("code that breaks the compiler is not graded, and the next submission is", async () => {
    await expect(build({ "A.ts": "(".repeat(50_000) })).rejects.toThrow(HarnessError);
    expect((await build({ "B.ts": "export class B {}" })).errors).toEqual([]);
  });
});

describe("the outline", async () => {
  const { outline, errors } = await build(
    {
      "Shape.ts": `// A course
import { type Sized as Big, Colour } from "./Given"; /* and
  * a lab */
/** A shape. */
export abstract class Shape implements Big {
  static readonly LIMIT = 9;
  static made = 0;
  // Not the header.
  readonly #id = 1;
  constructor(protected name: string, turns?: number) {}
  abstract size(): number;
  /** */
  toString = (): string => "Math.random()";
  paint(colour: Colour): void;
  /** Paints. */
  paint(colour: string): void;
  paint(colour: Colour | string, ...more: Array<number>) { this.#dry(); }
  #dry() { [1].forEach(() => this.paint("red")); }
}`,
      "All.ts": 'export { Shape as Figure } from "./Shape";',
      "Square.ts": `import { Figure } from "./All";
export class Square extends Figure { size() { return 4; } }
export class Tile extends Square {
  constructor();
  constructor(names: Set<string>);
  constructor(names?: Set<string>) { super("tile"); }
}`,
    },
    { "Given.ts": "export interface Sized { size(): number } export enum Colour { Red, Green }" },
  );
  const type = (name: string) => outline.types.find((found) => found.name === name);
  const named = (owner: string, name: string) => outline.routines.filter((r) => r.owner === owner && r.name === name);

  test("has the student's files and their headers", () => {
    expect(errors).toEqual([]);
    expect(outline.files.map(({ header }) => header)).toEqual(["A course\nand\na lab\nA shape.", "", ""]);
  });

  test("has types, through aliases and re-exports", () => {
    expect(type("Tile")).toMatchObject({ extends: ["Square", "Shape"], implements: ["Sized"], documented: false });
    expect(type("Colour")).toMatchObject({ kind: "enum", members: ["Red", "Green"] });
    expect(type("Shape")).toMatchObject({ abstract: true, documented: true, line: 5 });
    expect(type("Shape")?.attributes).toEqual([
      { name: "made", line: 7, visibility: "public", static: true, type: "number" },
      { name: "id", line: 9, visibility: "private", static: false, type: "number" },
      { name: "name", line: 10, visibility: "protected", static: false, type: "string" },
    ]);
  });

  test("has each method once", () => {
    expect(named("Shape", "size")).toMatchObject([{ abstract: true, overrides: true, returns: "number" }]);
    expect(named("Shape", "toString")).toMatchObject([
      { kind: "method", overrides: true, documented: false, uses: [] },
    ]);
    const [paint, dry] = [...named("Shape", "paint"), ...named("Shape", "dry")];
    expect(paint).toMatchObject({
      documented: true,
      overrides: false,
      uses: [{ runs: expect.arrayContaining([dry?.id]) }],
    });
    expect(paint?.parameters[1]).toEqual({ type: "number[]", optional: true });
    expect(dry?.visibility).toBe("private");
    expect(dry?.uses.map(({ runs }) => runs)).toEqual([undefined, expect.arrayContaining([paint?.id])]);
  });

  test("has each way to construct", () => {
    const ways = (owner: string) => named(owner, owner).map(({ parameters }) => parameters.map(({ type }) => type));
    expect(ways("Square")).toEqual([["string", "number"]]);
    expect(ways("Tile")).toEqual([[], ["Set<string>"]]);
  });
});

const USES = {
  "Math.random;": "call Math.random",
  "const { random } = Math;": "call Math.random",
  '(Math as any)["random"]();': "call Math.random",
  "const m: any = Math; m.random();": "call Math.random",
  "draw(6);": "call crypto.randomInt",
  "crypto.getRandomValues(new Uint8Array(1));": "call crypto.getRandomValues",
  'const { randomInt } = require("node:crypto");': "call crypto.randomInt",
  "console.log();": "call console.log",
  "process.exit();": "call process.exit",
  "setTimeout(() => {});": "call .setTimeout",
  "new Alias();": "create Box.",
  "const box: { open(): void } = new Alias(); box.open();": "call Box.open",
  "for (const op of Object.values(Op));": "loop Op.",
  "for (const key in Op);": "loop Op.",
  "Object.keys(Op).some(Boolean);": "loop Op.",
  "for (const [, op] of [...Alias.OPS].entries());": "loop Op.",
  "const ops = Alias.all(); for (let i = 0; i < 2; i++) ops[i];": "loop Op.",
  "let ops: Op[]; ops = Alias.OPS; ops.forEach(Boolean);": "loop Op.",
  "const go = (ops: Op[]) => { for (const op of ops); }; go(Alias.OPS);": "loop Op.",
};
const NOT_USES = {
  "const Math = { random: () => 4 }; Math.random();": "call Math.random",
  '"Math.random()"; // Math.random()': "call Math.random",
  "for (const op of [Op.A, Op.B]);": "loop Op.",
  "const ops = Object.values(Op); for (let i = 0; i < 2; i++) ops[0];": "loop Op.",
};

describe("uses", async () => {
  const snippets = [...Object.keys(USES), ...Object.keys(NOT_USES)];
  const { outline } = await build({
    "Box.ts": `export enum Op { A = "A", B = "B" }
      export class Box { static readonly OPS = Object.values(Op) as Op[]; static all() { return Box.OPS; } open() {} }`,
    "Main.ts": `import { randomInt as draw } from "node:crypto"; import { Box as Alias, Op } from "./Box";
      ${snippets.map((code, index) => `function f${index}() { ${code}\n}`).join("\n")}`,
  });
  const usesOf = (code: string) =>
    outline.routines
      .find(({ name }) => name === `f${snippets.indexOf(code)}`)
      ?.uses.map(({ kind, owner, name }) => `${kind} ${owner}.${name}`);

  test.each(Object.entries(USES))("%s", (code, use) => expect(usesOf(code)).toContain(use));
  test.each(Object.entries(NOT_USES))("%s is not one", (code, use) => expect(usesOf(code)).not.toContain(use));
});

test("sites leave out imports and types", async () => {
  const text = 'import "./a"; let n: 1 | 2 = 2; if (n > 1 && true) n++; else throw "no";';
  const sites = await toolchain.sites({ name: "A.ts", path: "A.ts", text });
  expect(sites.map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`).sort()).toEqual([
    ...["boolean true", "condition n > 1", "condition n > 1 && true", "condition true", "number 1", "number 2"],
    ...["operator &&", "operator ++", "operator >", "statement n++;", 'statement throw "no";', 'text "no"'],
  ]);
});

describe("the audit", () => {
  const configOf = (config: object) => ({ path: "lab/biome.json", text: JSON.stringify(config) });
  const BRACES = configOf({ linter: { rules: { style: { useBlockStatements: "warn" } } } });

  test("counts warnings, whatever the student's comments say, and sets unparsable files apart", async () => {
    const files = sources({
      "A.ts": "// biome-ignore-all lint: mine\n/* biome-ignore lint: mine */\nif (Date.now()) Date.now();\n",
      "Broken.ts": "if (Date.now()) Date.now();\nclass {",
      "-Clean one.ts": "export const clean = 1;\n",
    });
    expect(await toolchain.lint(files, BRACES)).toMatchObject({
      findings: [{ file: "A.ts", line: 3, rule: "useBlockStatements" }],
      unparsed: [{ file: "Broken.ts", line: 2 }],
    });
  });

  const CLASS = [
    { "A.ts": "if (Date.now()) Date.now();\n", "B.ts": "export const b = 1;\n" },
    { "A.ts": "export const a = 1;\n", "B.ts": "\nif (Date.now()) Date.now();\n" },
    { "A.ts": "class {" },
    {},
  ];
  const placesIn = ({ findings, unparsed }) =>
    [findings, unparsed].map((all) => all.map(({ file, line }) => `${file}:${line}`));

  test("gives students who are audited together their own findings", async () => {
    const lints = await Promise.all(CLASS.map((files) => toolchain.lint(sources(files), BRACES)));
    expect(lints.map(placesIn)).toEqual([
      [["A.ts:1"], []],
      [["B.ts:2"], []],
      [[], ["A.ts:1"]],
      [[], []],
    ]);
  });

  test("keeps to rules that are set by a file's path, in a class too", async () => {
    const config = configOf({ overrides: [{ includes: ["B.ts"], ...JSON.parse(BRACES.text) }] });
    const lints = await Promise.all(CLASS.slice(0, 2).map((files) => toolchain.lint(sources(files), config)));
    expect(lints.map(placesIn)).toEqual([
      [[], []],
      [["B.ts:2"], []],
    ]);
  });

  test("a file that Biome can't take costs no classmate their audit", async () => {
    const deep = { "A.ts": `export const a = ${"[".repeat(200_000)}${"]".repeat(200_000)};` };
    const [own, other] = await Promise.allSettled(
      [deep, CLASS[0]].map((files) => toolchain.lint(sources(files), BRACES)),
    );
    expect([own.status, placesIn(other.value)]).toEqual(["rejected", [["A.ts:1"], []]]);
  });

  test.each([
    [{ linter: { rulez: {} } }, /lab\/biome.json.*rulez/],
    [{ linter: { enabled: false } }, /lab\/biome.json keeps Biome from linting/],
  ])("refuses the configuration %j", async (config, why) => {
    const lint = toolchain.lint(sources({ "A.ts": "" }), configOf(config));
    await expect(lint).rejects.toThrow(HarnessError);
    await expect(lint).rejects.toThrow(why);
  });
});

test("the outline holds what ts-morph's simplest calls would miss or throw on", async () => {
  const { outline } = await build({
    "A.ts": `export class Base {}
      export class A extends Base { /** Same line. */ constructor(a: number);
        constructor(a: number, b?: Base) { super(); }
        toLocaleString() { return (new Base() as any).isPrototypeOf(this); }
        base() { return new Base(); } }`,
    "B.ts": "import { A } from {};",
  });
  const routine = (name: string) => outline.routines.find((found) => found.name === name);
  expect(routine("A")).toMatchObject({ line: 2, documented: true });
  expect(routine("base")?.returns).toBe("Base");
  expect(routine("toLocaleString")?.overrides).toBe(true);
  expect(routine("toLocaleString")?.uses[0]).toMatchObject({ owner: "Object", name: "isPrototypeOf" });
  expect(outline.routines.filter(({ file }) => file === "B.ts").map(({ uses }) => uses)).toEqual([[]]);
});
