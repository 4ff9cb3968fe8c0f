import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { XMLParser } from "fast-xml-parser";
import { beforeAll, describe, expect, test } from "vitest";
import type { IsolationLevel } from "../../harness/model/grade.ts";
import type { Observation, Run } from "../../harness/model/run.ts";
import type { Libraries } from "../../harness/model/support.ts";
import { Session } from "../../harness/sandbox/session.ts";
import { afterFile } from "../support/cleanup.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { labOf, toolchainsAt } from "../support/grading.ts";
import { runIn } from "../support/npm.ts";
import { hasJars } from "../support/tools.ts";
import { d6, java, sourcesOf } from "./java-support.ts";

const LIMITS = { seconds: 10, memoryMb: 256, outputKb: 64 };
const JARS = ["assertj-core", "mockito-core", "byte-buddy", "byte-buddy-agent", "objenesis"];
const fixture = (stem: string) => readFileSync(new URL(`../fixtures/junit/${stem}.java`, import.meta.url), "utf8");
const PURSE = fixture("Purse");

const fixtures = (...stems: string[]) => Object.fromEntries(stems.map((stem) => [stem, fixture(stem)]));

type Texts = Record<string, string>;

async function open(level: IsolationLevel, suites: Texts, libraries?: Libraries, own: Texts = { Purse: PURSE }) {
  const helpers = sourcesOf(suites).map((file) => ({ ...file, name: `helper:${file.name}` }));
  const support = {
    libraries,
    helpers,
    suites: helpers.map(({ name }) => name),
    labFiles: Object.keys(own),
    labNames: [],
  };
  const { program } = await java.build(sourcesOf(own), [], support);
  const toolchains = await toolchainsAt(level);
  const launch = () => toolchains.of("java").driver(LIMITS, libraries, true);
  const session = new Session({
    launch,
    isolation: toolchains.isolation,
    program: async () => program,
    limits: LIMITS,
  });
  afterFile(() => session.close());
  const files: Run["files"] = [{ name: "rows.csv", kind: "file", base64: btoa("7\n") }];
  const send = async (task: Run["task"], rest: Partial<Run> = {}) =>
    (await session.run([{ task, input: [], afterInput: "close", launch: 1, files, ...rest }]))[0] as Observation;
  const suiteOf = (id: string) => `helper:${id.split(/[#$]/)[0]}.java`;
  return {
    list: async (stem: string) => (await send({ kind: "listTests", suite: suiteOf(stem) })).tests ?? [],
    run: (ids: string[], rest?: Partial<Run>) => send({ kind: "tests", suite: suiteOf(ids[0] ?? ""), ids }, rest),
  };
}

/** The status or the failure of a run's last case, or else its ending. */
function resultOf({ ending, tests }: Observation) {
  return ending.kind === "finished" ? (tests?.at(-1)?.failure ?? tests?.at(-1)?.status) : ending;
}

const inPurse = (line: number) => ({ file: "Purse.java", line });
const saying = (text: string) => ({ message: expect.stringContaining(text) });
const blocked = (name: string) => ({ kind: "blocked", finding: saying(name) });
const ROW = "/test-template-invocation:#";

const CASES: [id: string, result: string | object][] = [
  ["JupiterTest#adds", "passed"],
  ["JupiterTest#isFirst", "passed"],
  ["JupiterTest#differs", { message: "sum ==> expected: <4> but was: <3>", expected: "4", actual: "3", suiteLine: 26 }],
  ["JupiterTest#crashes", { type: "ArithmeticException", message: "/ by zero", place: inPurse(17) }],
  ["JupiterTest#throwsAnother", { ...saying("IllegalArgumentException"), place: inPurse(12) }],
  ["JupiterTest#asserts", { message: "not two" }],
  ["JupiterTest#assumes", "skipped"],
  ["JupiterTest#exits", { kind: "exited" }],
  ["JupiterTest#lacksMethod", blocked("empty")],
  ["JupiterTest#usesOwnClass", blocked("Big")],
  [`JupiterTest#lacksConstant${ROW}1`, blocked("MOST")],
  ["JupiterTest#reflects", "passed"],
  ["JupiterTest#writes", "passed"],
  [`JupiterTest#repeats${ROW}1`, "passed"],
  [`JupiterTest#repeats${ROW}2`, { expected: "1", actual: "2" }],
  [`JupiterTest#repeats${ROW}3`, saying("did not get this one")],
  ["JupiterTest#makes/dynamic-container:#1/dynamic-test:#1", "passed"],
  ["JupiterTest#makes/dynamic-container:#1/dynamic-test:#2", { type: "IllegalArgumentException" }],
  [`JupiterTest$Shares#rows${ROW}1`, "passed"],
  [`JupiterTest$Shares#rows${ROW}2`, { expected: "2", actual: "1" }],
  [`JupiterTest$Shares#filed${ROW}1`, "passed"],
  ["JupiterTest$TornDown#closes", { message: "left open" }],
  ["VintageTest$Plain#hasRules", "passed"],
  ["VintageTest$Plain#matches", saying("greater than <2>")],
  ["VintageTest$Plain#saysNothing", { message: "assertTrue failed." }],
  ["VintageTest$Plain#lacksException", blocked("EmptyPurse")],
  ["VintageTest$Rows#adds", "passed"],
  ["VintageTest$Rows#adds~2", { type: "IllegalArgumentException" }],
  ["VintageTest$Old#testCompares", { expected: "a", actual: "b" }],
  ["JupiterTest#isQuick", "passed"],
  ["JupiterTest#sleeps", saying("timed out after 1 second")],
  ["JupiterTest#sleepsInside", saying("exceeded timeout of 1000 ms")],
];
/** Each of these costs a new driver. */
const DEAR_CASES: typeof CASES = [
  ["JupiterTest#overflows", { kind: "overLimit", limit: "stack" }],
  ["JupiterTest#spins", { ...saying("timed out after 10 ms"), place: inPurse(25) }],
  ["VintageTest$Plain#spins", saying("timed out after")],
];

describe.skipIf(!hasJars("junit4", "junit-platform-launcher")).each(["full", "limited"] as const)(
  "at %s isolation",
  (level) => {
    let suites: Awaited<ReturnType<typeof open>>;
    beforeAll(async () => {
      suites = await open(level, fixtures("JupiterTest", "VintageTest"));
    }, 120_000);

    test("a listing has each row and dynamic test, and runs no body", async () => {
      const listed = [...(await suites.list("JupiterTest")), ...(await suites.list("VintageTest"))];
      const skipped = listed.filter(({ status }) => status !== "listed").map(({ title }) => title);
      expect(skipped).toEqual(["disabled", "ignored"]);
      expect(listed.map(({ name }) => name)).toEqual(
        expect.arrayContaining(["Sharing > rows > 6 by 4", "makes > group > adds -1", "Rows > adds[-1]"]),
      );
      const absent = CASES.map(([id]) => id).filter((id) => !listed.some((one) => one.id === id));
      expect(absent).toEqual([
        `JupiterTest#lacksConstant${ROW}1`,
        `JupiterTest#repeats${ROW}3`,
        "VintageTest$Plain#lacksException",
      ]);
      expect(listed.flatMap(({ graded }) => graded ?? [])).toEqual([{ name: "Adding", points: 2.5, hidden: true }]);
    });

    test.each(level === "full" ? [...CASES, ...DEAR_CASES] : CASES)("%s", async (id, expected) => {
      expect({ result: resultOf(await suites.run([id])) }).toMatchObject({ result: expected });
    });

    test("the run's dice reach the student's code, and running out of them ends it", async () => {
      expect(resultOf(await suites.run(["JupiterTest#rolls"], d6(4)))).toBe("passed");
      expect(resultOf(await suites.run(["JupiterTest#rolls"], d6()))).toMatchObject({ kind: "outOfDice" });
    });

    test("the cases of one run keep their order, share their state and stop at a failure", async () => {
      const statuses = async (ids: string[]) => {
        const { ending, tests } = await suites.run(ids);
        return [...(tests ?? []).map(({ status }) => status), ending.kind];
      };
      const jupiter = ["isFirst", "isSecond", "differs", "exits"].map((title) => `JupiterTest#${title}`);
      expect(await statuses(jupiter)).toEqual(["passed", "passed", "failed", "finished"]);
      const rows = ["", "~2", "~3"].map((row) => `VintageTest$Rows#adds${row}`);
      expect(await statuses(rows)).toEqual(["passed", "failed", "finished"]);
    });

    test("a mutant's changes hold for their run alone", async () => {
      const build = (text: string) => java.build(sourcesOf({ Purse: text }), []);
      const changes = java.changesOf?.(await build(PURSE), await build(PURSE.replace("+= more", "-= more")));
      expect(resultOf(await suites.run(["JupiterTest#adds"], { changes }))).toMatchObject({ actual: "-3" });
      expect(resultOf(await suites.run(["JupiterTest#adds"]))).toBe("passed");
    });
  },
);

test.skipIf(!hasJars("junit-platform-launcher"))(
  "each listed id runs its own case, wherever that is declared",
  async () => {
    const own = "Assertions.fail(info.getDisplayName());";
    const row =
      "@org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = { 1, 2 })";
    const NamesTest = `import org.junit.jupiter.api.*;
    abstract class Base {
      @Test void inherited(TestInfo info) { ${own} }
      @Test void shared(TestInfo info) { ${own} }
    }
    interface Mixin { @Test default void mixed(TestInfo info, TestReporter other) { ${own} } }
    class NamesTest extends Base {
      @Test void plain(TestInfo info) { ${own} }
      @Test void shared(TestInfo info, TestReporter other) { ${own} }
      @Test void twice(TestInfo info) { ${own} }
      ${row} void twice(int n, TestInfo info) { ${own} }
      ${row} void rows(int n, TestInfo info) { ${own} }
      static class Mixed implements Mixin { @Test void mixed(TestInfo info) { ${own} } }
    }`;
    const suites = await open("full", { NamesTest });
    const listed = await suites.list("NamesTest");
    const ran: string[] = [];
    for (const { id, name } of listed) {
      const { tests } = await suites.run([id]);
      expect(tests).toMatchObject([{ id, name, status: "failed" }]);
      ran.push(`${tests?.[0]?.title} ${tests?.[0]?.failure?.message}`);
    }
    expect(ran.sort()).toEqual([
      "inherited inherited(TestInfo)",
      "mixed mixed(TestInfo)",
      "mixed mixed(TestInfo, TestReporter)",
      "plain plain(TestInfo)",
      "rows [1] 1",
      "rows [2] 2",
      "shared shared(TestInfo)",
      "shared shared(TestInfo, TestReporter)",
      "twice [1] 1",
      "twice [2] 2",
      "twice twice(TestInfo)",
    ]);
  },
);

describe.skipIf(!hasJars("junit-platform-launcher", ...JARS)).each(["full", "limited"] as const)(
  "libraries at %s isolation",
  (level) => {
    let suites: Awaited<ReturnType<typeof open>>;
    beforeAll(async () => {
      const listed = JARS.map((jar) => `/usr/share/java/${jar}.jar`).join(", ");
      const spec = `submit: [Purse]\nlibraries: [${listed}]\nchecks: [{ id: c, name: C, points: 1, compiles: true }]`;
      suites = await open(level, fixtures("LibraryTest"), labOf(spec, { "Purse.java": PURSE }).variants[0].libraries);
    }, 120_000);

    test("AssertJ compares private fields as they were written", async () => {
      expect(resultOf(await suites.run(["LibraryTest#comparesFields"]))).toBe("passed");
    });

    test("AssertJ's message loses its stack", async () => {
      const [result] = (await suites.run(["LibraryTest#throwsAnother"])).tests ?? [];
      expect(result?.failure?.message).toContain("ArithmeticException: / by zero");
      expect(result?.failure?.message).not.toMatch(/\.java:\d/);
    });

    test("Mockito works, or a security manager's refusal is the lab's fault", async () => {
      const result = resultOf(await suites.run(["LibraryTest#mocks"]));
      if (level === "full" || result === "passed") expect(result).toBe("passed");
      else expect(result).toMatchObject({ kind: "unsupported", isLibraryFault: true });
    });
  },
);

describe.skipIf(!hasJars("junit-platform-console-standalone"))("beside plain JUnit", () => {
  const read = (...parts: string[]) => readFileSync(path.join(ROOT, ...parts), "utf8");
  const suite = read("bench/suites/MathDiceTest.java");
  const header = "package labs.lab18;";
  const Operator = header + read("reference/math-dice/java/Operator.java").replace(/^package .*;$/m, "");
  const samples = readdirSync(path.join(ROOT, "submissions/math-dice")).flatMap((sample) => {
    const names = readdirSync(path.join(ROOT, "submissions/math-dice", sample)).filter((one) => one.endsWith(".java"));
    const own = names.map((name) => [path.basename(name, ".java"), read("submissions/math-dice", sample, name)]);
    return names.length > 0 ? [{ sample, files: { ...Object.fromEntries(own), Operator } }] : [];
  });

  /** Each test's method, row and result under JUnit's own launcher. Undefined if the code doesn't compile. */
  async function runJunit(files: Texts) {
    const sources = sourcesOf({ ...files, MathDiceTest: header + suite });
    const folder = folderOf(Object.fromEntries(sources.map(({ name, text }) => [name, text])));
    const jars = ["-cp", ".:/usr/share/java/junit-platform-console-standalone.jar"];
    const quick = "-XX:TieredStopAtLevel=1";
    const compiled = await runIn(folder, "javac", `-J${quick}`, ...jars, "-d", ".", ...sources.map(({ name }) => name));
    if (compiled.failed) return undefined;
    const options = ["-c", "labs.lab18.MathDiceTest", "-e", "junit-jupiter", "--reports-dir=."];
    await runIn(folder, "java", quick, ...jars, "org.junit.platform.console.ConsoleLauncher", ...options);
    const report = readFileSync(path.join(folder, "TEST-junit-jupiter.xml"), "utf8");
    return new XMLParser({ ignoreAttributes: false }).parse(report).testsuite.testcase.map((one) => {
      const status = "failure" in one || "error" in one ? "failed" : "skipped" in one ? "skipped" : "passed";
      return `${one["@_name"].replace(/\(.*\)/, "")} ${status}`;
    });
  }

  test("each Math Dice test has the same result on each sample that compiles", async () => {
    const compared: string[] = [];
    for (const { sample, files } of samples) {
      const plain = await runJunit(files);
      if (plain === undefined) continue;
      const suites = await open("full", { MathDiceTest: suite }, undefined, files);
      const results: string[] = [];
      for (const { id } of await suites.list("MathDiceTest")) {
        const { ending, tests } = await suites.run([id]);
        const name = id.replace("MathDiceTest#", "").replace(/\/.*#(\d+)$/, "[$1]");
        results.push(`${name} ${tests?.[0]?.status ?? ending.kind}`);
      }
      expect(results.sort(), sample).toEqual(plain.sort());
      compared.push(`${sample} fails ${results.filter((one) => !one.endsWith("passed")).length} of ${results.length}`);
    }
    expect(compared).toEqual(["sample-ada fails 0 of 21", "sample-cleo fails 4 of 21"]);
  }, 240_000);
});
