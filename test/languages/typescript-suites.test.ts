import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { template } from "../../harness/authoring/files.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { runIn } from "../support/npm.ts";
import { type Files, openBench, sources } from "./typescript-support.ts";

const read = (...parts: string[]) => readFileSync(path.join(ROOT, ...parts), "utf8");
const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(path.join(ROOT, folder)).map((name) => [name, read(folder, name)]));
const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

const FIXTURES = filesIn("test/fixtures/suites");
const SHOP = { "Shop.ts": FIXTURES["Shop.ts"], "Tax.ts": FIXTURES["Tax.ts"] };
const SUITE = "helper:suite.test.ts";

let bench: Awaited<ReturnType<typeof openBench>>;
beforeAll(async () => {
  bench = await openBench();
});

function build(own: Files, suite: string, helpers: Files = {}, name = SUITE) {
  const others = sources(helpers).map((file) => ({ ...file, name: `helper:${file.name}` }));
  const support = {
    helpers: [{ name, path: name, text: suite }, ...others],
    suites: [name],
    labFiles: [],
    labNames: [],
  };
  return bench.toolchain.build(sources(own), [], support);
}

async function list(program: string, suite = SUITE) {
  const [listing] = await bench.observe(program, [{ task: { kind: "listTests", suite } }]);
  expect(listing.ending).toEqual({ kind: "finished" });
  return listing.tests;
}

/** Runs each listed test alone. Its `result` is its status, or the ending of a run that didn't finish. */
async function runEach(program: string, { listed = program, suite = SUITE, run = {} } = {}) {
  const tests = await list(listed, suite);
  const runs = tests.map(({ id }) => ({ ...run, task: { kind: "tests", suite, ids: [id] } }));
  return (await bench.observe(program, runs)).map(({ ending, tests: [ran] = [] }, at) => {
    const result = ending.kind === "finished" ? ran?.status : ending.kind;
    return { title: tests[at].title, result, ending, failure: ran?.failure };
  });
}

const resultsOf = (tests) => tests.map(({ title, result }) => [title, result]);
/** The suites here start each title with the result that it should have. */
const asTitled = (tests) => tests.map(({ title }) => [title, title.split(" ")[0]]);

/** Each file's titles and results under vitest itself. */
async function runVitest(files: Files) {
  const folder = folderOf(files);
  mkdirSync(path.join(folder, "node_modules"));
  symlinkSync(path.join(ROOT, "node_modules/vitest"), path.join(folder, "node_modules/vitest"), "junction");
  symlinkSync(ROOT, path.join(folder, "node_modules/labgrade"), "junction");
  const args = ["run", "--reporter=json", "--outputFile=results.json", "--maxWorkers=1"];
  await runIn(folder, process.execPath, "node_modules/vitest/vitest.mjs", ...args);
  const { testResults } = JSON.parse(readFileSync(path.join(folder, "results.json"), "utf8"));
  return (file: string) => {
    const { message, assertionResults } = testResults.find(({ name }) => name.endsWith(file));
    expect(message).toBe("");
    return assertionResults.map(({ title, status }) => [title, status === "todo" ? "skipped" : status]);
  };
}

describe("beside plain vitest", () => {
  const suite = read("bench/suites/math-dice.test.js");
  const provided = { "Operator.ts": read("reference/math-dice/typescript/Operator.ts") };
  const samples = readdirSync(path.join(ROOT, "submissions/math-dice"))
    .map((name): [string, Files] => [name, { ...provided, ...filesIn(`submissions/math-dice/${name}`) }])
    .filter(([, files]) => "MathDice.ts" in files);
  let plain: Awaited<ReturnType<typeof runVitest>>;
  beforeAll(async () => {
    plain = await runVitest({
      ...Object.assign({}, ...samples.map(([name, files]) => under(name, { ...files, "math-dice.test.js": suite }))),
      ...under("src", SHOP),
      "test/vitest-features.test.ts": FIXTURES["vitest-features.ts"],
      "test/vitest-mocks.test.ts": FIXTURES["vitest-mocks.ts"],
    });
  });

  test.each(samples)("each Math Dice test has the same result on %s", async (sample, files) => {
    const name = "helper:math-dice.test.js";
    const results = resultsOf(await runEach((await build(files, suite, {}, name)).program, { suite: name }));
    expect(results).toHaveLength(29);
    expect(results).toContainEqual(["a regular die has six sides", "passed"]);
    expect(results).toEqual(plain(`${sample}/math-dice.test.js`));
  });

  test("each feature has the same result, and a failure says what and where", async () => {
    const { program, helperErrors } = await build(SHOP, FIXTURES["vitest-features.ts"]);
    const tests = await runEach(program);
    expect(helperErrors).toEqual([]);
    expect(tests.filter(({ title, result }) => !title.startsWith(result))).toEqual([]);
    expect(resultsOf(tests)).toEqual(plain("vitest-features.test.ts"));

    const failureOf = (title: string) => tests.find((one) => one.title === title).failure;
    const lineOf = (text: string) => FIXTURES["vitest-features.ts"].split("\n").findIndex((l) => l.includes(text)) + 1;
    expect(failureOf("failed equal")).toEqual({
      message: "expected [ 'tea' ] to deeply equal [ 'jam' ]",
      expected: '[\n  "jam",\n]',
      actual: '[\n  "tea",\n]',
      suiteLine: lineOf("failed equal"),
    });
    expect(failureOf("failed throw")).toEqual({
      type: "ShopError",
      message: "no name",
      place: { file: "Shop.ts", line: 9 },
      suiteLine: lineOf("failed throw"),
    });
    expect(failureOf("failed own matcher")).toEqual({ message: "3 is odd", suiteLine: lineOf("failed own matcher") });
    expect(failureOf("failed timeout")).toMatchObject({ message: "Test timed out in 20ms." });
  });

  test("module mocks have the same results", async () => {
    const tests = await runEach((await build(SHOP, FIXTURES["vitest-mocks.ts"])).program);
    expect(tests.filter(({ result }) => result !== "passed")).toEqual([]);
    expect(resultsOf(tests)).toEqual(plain("vitest-mocks.test.ts"));
  });
});

test("a Jest suite written for other folders follows Jest's rules, in a handout too", async () => {
  const suite = FIXTURES["jest-features.ts"];
  const tests = await runEach((await build(SHOP, suite)).program);
  expect(resultsOf(tests)).toEqual(asTitled(tests));
  expect(tests.map(({ title }) => title)).toContain("passed row 1");

  const { ".labgrade/checks.test.js": _, ...handout } = template("handout/typescript");
  const inHandout = await runVitest({ ...handout, ...under("src/shop", SHOP), "test/shop.test.ts": suite });
  expect(inHandout("shop.test.ts")).toEqual(asTitled(tests));
});

test("a mishap costs only the tests that meet it", async () => {
  const suite = `
    import { deep, quit, roll, slow, absent, label } from "./Main";
    import { broken } from "./Broken";
    import { gone } from "./Gone";
    import { thrower } from "./Thrower";
    import { expectSix } from "./checks";
    it("overLimit by recursion", () => expect(deep).toThrow(RangeError));
    it("overLimit by async recursion", () => expect((async () => deep())()).rejects.toThrow());
    it("overLimit uncaught", () => deep());
    it("exited", () => expect(quit).toThrow());
    it("outOfDice", () => expect(() => roll() + roll()).toThrow());
    it("passed with the dice that a demonstration left", () => expectSix(roll()));
    it("passed however often the clock is read", () => slow(), 1);
    it("blocked by a syntax error", () => expect(() => broken()).toThrow());
    it("blocked by a missing file", () => gone());
    it("failed by a missing export", () => absent());
    it("failed as its file loads", () => thrower());
    describe("group", () => { it("blocked with its group", () => {}); broken(); });
    describe("before", () => { beforeAll(() => expect(1).toBe(2)); it("failed in beforeAll", () => {}); });
    describe("after", () => { afterAll(() => expect(1).toBe(2)); it("failed in afterAll", () => {}); });
    it("crashed by a rejection", () => void Promise.reject(new Error("lost")));
    it("passed leaving things behind", () => {
      jest.spyOn(Math, "floor").mockReturnValue(9);
      jest.useFakeTimers();
      expect.extend({ toBe: () => ({ pass: true }) });
    });
    it("failed with fresh matchers", () => expect(Math.floor(1.5)).toBe(9));
    it("unsupported matcher", () => expect(1).toMatchSnapshot());
    it("unsupported member", () => expect(() => jest.isolateModules(() => {})).toThrow());
    it("passed under another title " + label, () => {});`;
  const main = `
    export const deep = (): number => deep() + 1;
    export const quit = () => process.exit(0);
    export const roll = () => 1 + Math.floor(Math.random() * 6);
    export const slow = () => { for (let i = 0; i < 5000; i++) Date.now(); };
    export const label = "one";
    roll();`;
  const helpers = { "checks.ts": "export const expectSix = (n: number) => expect(n).toBe(6);" };
  const reference = {
    "Main.ts": main,
    ...Object.fromEntries(
      ["Broken", "Gone", "Thrower"].map((n) => [`${n}.ts`, `export const ${n.toLowerCase()} = () => {};`]),
    ),
  };
  const student = {
    "Main.ts": main.replace('"one"', '"two"'),
    "Broken.ts": "export const broken = (;",
    "Thrower.ts": 'export const thrower = () => {};\nthrow new Error("at load");',
  };
  const [listed, built] = [await build(reference, suite, helpers), await build(student, suite, helpers)];
  const run = { script: { draws: [{ point: 0.9, sides: 6 }] } };
  const tests = await runEach(built.program, { listed: listed.program, run });
  expect(listed.helperErrors).toEqual([]);
  expect(resultsOf(tests)).toEqual(asTitled(tests));
  expect(tests.flatMap(({ ending }) => ending.what ?? [])).toEqual([
    "the matcher toMatchSnapshot",
    "jest.isolateModules",
  ]);
  expect(tests.map(({ failure }) => failure?.message)).toContain("absent is not a function");
  expect(tests.flatMap(({ ending }) => ending.finding?.file ?? [])).toEqual(["Broken.ts", "Gone.ts", "Broken.ts"]);
});

test("a mutant's changes hold for one run, which stops at its first failure", async () => {
  const suite = `
    import { price } from "./Shop";
    it("zero", () => expect(price(0)).toBe(0));
    describe("more", () => it("two", () => expect(price(2)).toBe(3)));
    it("four", () => expect(price(4)).toBe(6));`;
  const mutant = await bench.build({ ...SHOP, "Tax.ts": SHOP["Tax.ts"].replace("0.5", "1") });
  const changes = bench.toolchain.changesOf(await bench.build(SHOP), mutant);
  const { program } = await build(SHOP, suite);
  const task = { kind: "tests", suite: SUITE, ids: (await list(program)).map(({ id }) => id) };
  const observations = await bench.observe(program, [{ task, changes }, { task }]);
  expect(changes).not.toContain("ShopError");
  expect(observations.map(({ tests }) => tests.map(({ name, status }) => `${name}: ${status}`))).toEqual([
    ["zero: passed", "more > two: failed"],
    ["zero: passed", "more > two: passed", "four: passed"],
  ]);
});
