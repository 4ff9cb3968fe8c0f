import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { textOf } from "../../harness/authoring/files.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { checksOf } from "../../harness/authoring/import/checks.ts";
import { judge } from "../../harness/checks/judge.ts";
import { showFailure } from "../../harness/checks/shared/test-failure.ts";
import { fits } from "../../harness/checks/suite/find.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { buildSubmission } from "../../harness/grading/build.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { scoreCheck } from "../../harness/grading/score.ts";
import { stage } from "../../harness/grading/stage.ts";
import { scoreText } from "../../harness/reporters/terminal/summary.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, submissionOf, toolchainsAt } from "../support/grading.ts";

// The languages' own tests cover their frameworks. These cover what the two kinds make of the results.

const SIGN = `export function sign(n: number): string {
  if (n > 0) return "SECRET plus";
  return "other";
}`;
const PLAIN = { bold: String, red: String, green: String };
const HEAD = 'import { sign } from "./Sign";\n';

function labWith(checks, files, more = {}) {
  const spec = { formatVersion: 1, lab: "lab", reference: "reference", submit: ["Sign"], limits: { seconds: 0.5 } };
  const named = checks.map((check) => ({ name: "n", points: 4, ...check }));
  const folder = folderOf({
    "lab.yaml": JSON.stringify({ ...spec, ...more, checks: named }, null, 1),
    "reference/typescript/Sign.ts": SIGN,
    ...files,
  });
  return loadLab(path.join(folder, "lab.yaml"));
}

test.for([
  ["testAdd", "testAdd", true],
  ["testAdds", "testAdd", false],
  ["a.b (1)", "a.b (*)", true],
  ["aba", "ab*ba", false],
  ["2 * 3", "2 \\* 3", true],
  ["2 + 3", "2 \\* 3", false],
  ["2 * 3 is 6", "2 \\* 3*", true],
  ["one two three", "*two*", true],
])("%s fits %s: %s", ([title, pattern, expected]) => expect(fits(title, pattern)).toBe(expected));

test("an imported check takes only its own tests, and is worth as much as they are", () => {
  const names = ["times > 2 * 3", "times > works", "plus > 2 + 3", "plus > works"];
  const listing = names.map((name) => ({ id: name, name, title: name.split(" > ")[1], status: "listed" }));
  const checks = checksOf("calc.test.ts", listing, new Set());
  const taken = checks.map(({ tests }) => listing.filter(({ title }) => fits(title, tests[0])).map(({ id }) => id));
  expect(taken).toEqual([["times > 2 * 3"], ["times > works", "plus > works"], ["plus > 2 + 3"]]);
  expect(checks.map(({ points }) => points)).toEqual([1, 2, 1]);
});

test("a handout's own layout draws no note, and a changed suite does", () => {
  const suite = `${HEAD}test("up", () => expect(sign(1)).toMatch(/plus$/));`;
  const lab = labWith(
    [
      { id: "given", suite: "given.test.ts" },
      { id: "own", studentTests: "sign.test" },
    ],
    { "given.test.ts": suite, "reference/typescript/sign.test.ts": HEAD },
    { submit: ["Sign", "sign.test"] },
  );
  const notesOn = async (text) => {
    const folder = folderOf({ "src/Sign.ts": SIGN, "test/sign.test.ts": HEAD, "test/given.test.ts": text });
    return stage(lab, await readSubmission(folder)).repairs;
  };
  return expect(Promise.all([suite, `${suite} // Mine.`].map(notesOn))).resolves.toEqual([
    [],
    ["Tests and spare files are not graded: test/given.test.ts."],
  ]);
});

test("a failure names an exception's class once", () => {
  const message = "Unexpected exception type thrown, expected: <a.Full> but was: <a.Empty>";
  expect(showFailure({ message, expected: "class a.Full", actual: "class a.Empty" })).toBe(`${message}.`);
});

describe("a suite", () => {
  const FILES = {
    "sign.test.ts": `${HEAD}let last = "";
      test("up", () => { last = sign(1); expect(last).toMatch("plus"); });
      test("up is remembered", () => expect(last).toMatch("plus"));
      test.each([0, -1])("down %i", (n) => expect(sign(n)).toBe("other"));
      test("up outlives a failure", () => expect(last).toMatch("plus"));
      test.skip("down later", () => {});
      test("wrong", () => expect(sign(5)).toBe(""));`,
    "hidden/sign.test.ts": `${HEAD}test("up", () => expect(sign(7001)).toBe("SECRET plus"));`,
  };
  const suite = "sign.test.ts";
  const SOUND = [
    { id: "up", suite, tests: ["up*"], partial: true },
    { id: "down", suite, tests: ["down*"], partial: true },
    { id: "all-down", suite, tests: ["down*"] },
    { id: "hidden", suite: "hidden/sign.test.ts", hidden: true },
  ];
  let checks;
  beforeAll(async () => {
    const faulty = [
      { id: "no-such", suite, tests: ["up", "sideways"] },
      { id: "wrong", suite, tests: ["wrong"] },
    ];
    const student = SIGN.replace("n > 0", "n >= 0 && n < 7000");
    const grade = await gradeOf(labWith([...SOUND, ...faulty], FILES), { "Sign.ts": student });
    checks = Object.fromEntries(grade.checks.map((check) => [check.id, check]));
  });

  test("runs a test after those that it builds on, even if one fails", () => expect(checks.up.points).toBe(4));

  test("gives each row its share only with partial credit, and counts no skipped test", () => {
    expect([checks.down.points, checks["all-down"].points]).toEqual([2, 0]);
    expect(checks.down.message).toMatch(/^1 of 2 tests passes\. The test "down 0" failed: .*other/);
  });

  test("that is hidden may share a public one's name, and none of its lines is shown", () => {
    expect(checks.hidden.status).toBe("failed");
    expect(JSON.stringify(checks.hidden)).not.toContain("7001");
  });

  test("is the spec's fault where a name fits no test, or the reference fails one", () => {
    expect(checks["no-such"]).toMatchObject({ status: "error", message: expect.stringContaining('"sideways"') });
    expect(checks.wrong).toMatchObject({ status: "error", message: expect.stringContaining("reference fails") });
  });

  test("stays out of the handout if any hidden check uses it", async () => {
    const both = [false, true].map((hidden) => ({ id: `both-${hidden}`, suite: "both.test.ts", hidden }));
    const lab = labWith([...SOUND, ...both], { ...FILES, "both.test.ts": `${FILES["hidden/sign.test.ts"]}\n` });
    const files = await handoutOf(lab, lab.variants[0], await toolchainsAt());
    expect(files["test/sign.test.ts"]).toBe(FILES[suite]);
    expect(Object.entries(files).filter(([, text]) => textOf(text).includes("sign(7001)"))).toEqual([]);
  });

  test("of the other language is refused", () => {
    expect(() => labWith([{ id: "a", suite: "A.java" }], { "A.java": "" })).toThrow("A.java is not a TypeScript file");
  });
});

describe("students' tests", () => {
  const calls = (...pairs) => pairs.map(([n, returns]) => ({ call: `sign(${n})`, returns }));
  const UP = 'test("up", () => expect(sign(1)).toMatch(/plus$/));\n';
  const DOWN = 'test("down", () => expect(sign(0)).toBe("other"));\n';
  const CHAINED = `const seen: string[] = [];
test("fill", () => { seen.push(sign(1), sign(0)); });
test("look", () => expect(seen).toEqual([expect.stringMatching(/plus$/), "other"]));\n`;
  const STUDENTS = {
    thorough: `${UP + DOWN}test("mistaken", () => expect(sign(0)).toBe("zero"));`,
    half: UP,
    chained: CHAINED,
    tangled: `${CHAINED}test("fresh", () => expect(seen).toEqual([]));\ntest("mistaken", () => expect(1).toBe(2));`,
    failing: 'test("no", () => expect(1).toBe(2));',
    prying: `${UP}test(sign.toString(), () => { console.log(sign.toString()); throw new Error(sign.toString()); });`,
    missing: undefined,
    byDefault: `import ownSign from "./Sign";\n${(UP + DOWN).replaceAll("sign(", "ownSign(")}`,
    renamed: UP + DOWN,
  };
  const results = {};
  beforeAll(async () => {
    const lab = labWith(
      [
        { id: "signs", steps: calls([1, "SECRET plus"], [0, "other"]) },
        { id: "own", studentTests: "sign.test" },
        { id: "compiles", compiles: true },
      ],
      { "reference/typescript/sign.test.ts": HEAD + UP + DOWN },
      { submit: ["Sign", "sign.test"] },
    );
    const grader = new Grader(lab, { toolchains: await toolchainsAt() });
    for (const [id, tests] of Object.entries(STUDENTS)) {
      const files = {
        "Sign.ts": 'export const sign = (n: number) => "";',
        ...(tests && { [id === "renamed" ? "Sign.spec.ts" : "sign.test.ts"]: HEAD + tests }),
      };
      results[id] = (await grader.grade(submissionOf(files, id))).checks;
    }
    await grader.close();
  });

  test("earn full points whatever the student's own code does, and one that fails on right code is named", () => {
    expect(results.thorough.map(({ status }) => status)).toEqual(["failed", "passed", "passed"]);
    expect(results.thorough[1].message).toContain('failing on right code: "mistaken"');
  });

  test("count though they pass only after the tests before them", () => {
    expect([results.chained[1].points, results.tangled[1].points]).toEqual([4, 4]);
    expect(results.chained[1].message).not.toContain("Left out");
    expect(results.tangled[1].message).toContain('failing on right code: "mistaken".');
  });

  test("count though they import by default what the reference exports by name, or end in .spec", () => {
    expect([results.byDefault[1].points, results.renamed[1].points]).toEqual([4, 4]);
  });

  test("cost no other check by being missing", () => {
    expect(results.missing[1].message).toBe("sign.test.ts was not handed in.");
    expect(results.missing[2].status).toBe("passed");
  });

  test("earn in proportion, and are told where the other faults are", () => {
    const { points, message } = results.half[1];
    const [caught, all] = /catch (\d+) of (\d+)/.exec(message).slice(1).map(Number);
    expect(caught).toBeLessThan(all);
    expect(points).toBeCloseTo((4 * caught) / all, 1);
    expect(message).toContain(`The others are in sign (${all - caught})`);
  });

  test("earn nothing if none is usable, or the file is missing", () => {
    expect([results.failing[1], results.missing[1]]).toMatchObject([
      { status: "failed", points: 0 },
      { status: "blocked", points: 0 },
    ]);
  });

  test("are something to fix at home if they are absent, broken or failing", async () => {
    const lab = labWith(
      [{ id: "own", studentTests: "sign.test" }],
      { "reference/typescript/sign.test.ts": HEAD + UP },
      { submit: ["Sign", "sign.test"] },
    );
    const endings = [];
    for (const tests of [UP, "", "test(", STUDENTS.failing]) {
      const { files } = submissionOf({ "Sign.ts": SIGN, "sign.test.ts": HEAD + tests });
      // A build without mutants is what a handout has.
      const built = await buildSubmission(await toolchainsAt(), { variant: lab.variants[0], files });
      const [check] = lab.variants[0].checks;
      const verdict = await judge(check, built).finally(() => built.close());
      const checks = [scoreCheck(check, verdict)];
      const text = scoreText({ checks, score: 0, maxScore: 4 }, { skipped: 0, blockers: [] }, PLAIN);
      endings.push(/^Score: 0 . 0\. (.*)/.exec(text)[1]);
    }
    expect(endings).toEqual([
      "Nothing to fix here.",
      "But you have no tests yet.",
      "But your tests could not be loaded.",
      "But some of your own tests fail.",
    ]);
  });

  test("can't carry the reference into their feedback", () => {
    expect(results.prying[1].message).toContain("failing on right code");
    expect(JSON.stringify(results.prying[1])).not.toContain("SECRET");
  });
});
