import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { readFiles, textOf } from "../../harness/authoring/files.ts";
import { classroom50Json } from "../../harness/reporters/classroom50.ts";
import { gradeOf } from "../course/support.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { QUICK_NPM } from "../support/npm.ts";
import { has } from "../support/tools.ts";

const SPEC = `formatVersion: 1
lab: twice
reference: reference
submit: [Twice]
checks:
  - { id: two, name: Two, points: 1.5, steps: [{ call: twice(2), returns: 4 }] }
  - { id: three, name: Three, points: 2, steps: [{ call: twice(3), returns: 6 }] }
  - { id: secret, name: Large, points: 4, hidden: true, steps: [{ call: twice(43210), returns: 86420 }] }
  - { id: design, name: Design, points: 3, manual: Read it. }
`;
const LAB = {
  "lab.yaml": SPEC,
  "reference/typescript/Twice.ts": "export const twice = (solutionWord: number) => solutionWord * 2;\n",
};
const RUNNER = {
  CLASSROOM: "cs1",
  ASSIGNMENT: "twice",
  ASSIGNMENT_TYPE: "individual",
  OWNER: "sample-ada",
  SUBMISSION_TAG: "submit/1",
  COMMIT_URL: "https://example.com/commit",
  RELEASE_URL: "https://example.com/release",
  REVIEW_URL: "",
};

describe("the bundle", () => {
  const cwd = folderOf(LAB);
  const bundle = path.join(cwd, "autograders/twice");

  beforeAll(async () => {
    const { stdout, all } = await labgrade(["classroom50", "lab.yaml"], { cwd });
    expect(stdout, all).toMatch(/2 public checks, out of 3.5.*10 times the points.*leaves out 2 checks/s);
  });

  test("has neither a hidden check nor the solution", () => {
    const text = Object.values(readFiles(path.join(bundle, "lab")))
      .map(textOf)
      .join();
    expect(text).toContain("twice(3)");
    expect(text).not.toMatch(/43210|86420|Large|solutionWord/);
  });

  async function run(env: object = {}) {
    const checkout = folderOf({ "src/Twice.ts": "export const twice = (n: number) => n * n;\n", "result.json": "{}" });
    const options = { cwd: checkout, env: { ...QUICK_NPM, ...RUNNER, ...env }, reject: false, all: true };
    return { checkout, ...(await execa("python3", [path.join(bundle, "autograder.py")], options)) };
  }

  test.runIf(has("python3"))("scores a checkout, and exits 0 though a check fails", async () => {
    const { checkout, exitCode, all } = await run();
    expect(exitCode, all).toBe(0);
    expect(JSON.parse(readFileSync(path.join(checkout, "result.json"), "utf8"))).toEqual({
      schema: "classroom50/result/v1",
      classroom: "cs1",
      assignment: "twice",
      assignment_type: "individual",
      owner: "sample-ada",
      submission: "submit/1",
      commit: RUNNER.COMMIT_URL,
      release: RUNNER.RELEASE_URL,
      review: RUNNER.COMMIT_URL,
      datetime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
      score: 15,
      "max-score": 35,
      tests: [
        { "test-name": "Two", passed: true, score: 15, "max-score": 15 },
        { "test-name": "Three", passed: false, score: 0, "max-score": 20 },
      ],
    });
    expect(readFileSync(path.join(checkout, "release-body.md"), "utf8")).toContain(
      "should return 6, but it returned 9",
    );
  });

  test.runIf(has("python3"))("leaves no result where it can't grade", async () => {
    const { checkout, exitCode, all } = await run({ CLASSROOM: "" });
    expect([exitCode, all]).toEqual([3, expect.stringContaining("CLASSROOM is not set")]);
    expect(existsSync(path.join(checkout, "result.json"))).toBe(false);
  });
});

test("a bundle that the runner would not download is refused", async () => {
  const cwd = folderOf({
    ...LAB,
    "lab.yaml": `${SPEC}data: data\n`,
    "data/noise": Buffer.concat([Buffer.alloc(1), randomBytes(11e6)]),
  });
  const { exitCode, stderr } = await labgrade(["classroom50", "lab.yaml"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Classroom 50 takes 10 MB")]);
});

test.each([
  ["partial credit is rounded down", { a: ["failed", 4, { points: 3.9 }] }, [3, 4, "a 3/4"]],
  ["hundredths stay exact", { a: ["passed", 0.29], b: ["failed", 1] }, [29, 129, "a 29/29", "b 0/100"]],
  ["a failed gate takes all", { a: ["passed", 4], b: ["failed", 0, { gate: true }] }, [0, 4, "a 0/4", "b (gate) 0/0"]],
  ["what waits says so", { a: ["review", 4] }, [0, 4, "a (waits for staff) 0/4"]],
  [
    "extra credit stops at the maximum",
    { a: ["passed", 4], b: ["passed", 2, { extraCredit: true }], c: ["failed", 2, { extraCredit: true }] },
    [4, 4, "a 4/4", "b (extra credit) 0/0"],
  ],
])("in result.json, %s", (_, outcomes, expected) => {
  const result = JSON.parse(classroom50Json(gradeOf("ada", outcomes), RUNNER, new Date()));
  const tests = result.tests.map((one) => `${one["test-name"]} ${one.score}/${one["max-score"]}`);
  expect([result.score, result["max-score"], ...tests]).toEqual(expected);
});
