import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { labgrade, ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";

const spec = (lab: string) => `formatVersion: 1
lab: ${lab}
reference: ../reference
submit: [Hello]
checks:
  - { id: greets, name: It greets, points: 2, hint: Mind the spaces., run: Hello, input: Ada, prints: "Name? Hello, Ada" }
  - { id: secret, name: It greets Zebedee, points: 1, hidden: true, run: Hello, input: Zebedee, matches: "o, Zebedee" }
  - { id: tidy, name: It is tidy, points: 1, manual: Look at it. }
  - { id: more, name: It does more, points: 1, extraCredit: true, structure: { class: More } }
`;
const hello = (greeting: string) =>
  `import prompt from "prompt-sync";\nconsole.log(${JSON.stringify(greeting)} + prompt()("Name? "));\n`;
const cwd = folderOf({
  "specs/one.yaml": spec("one"),
  "specs/two.yaml": spec("two"),
  "bad.yaml": "formatVersion: 1\nlabb: x\n",
  "reference/typescript/Hello.ts": hello("Hello, "),
  "reference/java/Hello.java": "class Hello {}",
  "submissions/one/right/Hello.ts": hello("Hello, "),
  "submissions/one/wrong/Hello.ts": hello("Hello,  "),
  "submissions/two/essay/Hello.docx": "",
  "loud/Hello.ts": hello("\x1b]0;title\x07\x1b[2J\x07"),
  "mixed/ts/Hello.ts": hello("Hello, "),
  "mixed/java/Hello.java": "class Hello {}",
});
const run = (line: string, env = {}) =>
  labgrade(line.split(" "), { cwd, env: { FORCE_COLOR: undefined, NO_COLOR: undefined, ...env } });
const resultsOf = (folder: string) => JSON.parse(readFileSync(path.join(cwd, folder, "results.json"), "utf8"));

test.concurrent("grade with no arguments grades every lab, and exits 0 whatever the scores", async () => {
  const { exitCode, stdout } = await run("grade");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^wrong +TypeScript +0 \/ 4 +1 +greets, secret$/m);
  expect(resultsOf("reports/one").submissions.map(({ score }) => score)).toEqual([3, 0]);
  expect(resultsOf("reports/two").submissions[0]).toMatchObject({ language: null, score: 0, state: "pending" });
});

test.concurrent("check exits 0 with only manual items and extra credit left, but doesn't say that all passed", async () => {
  const { exitCode, stdout } = await run("check specs/one.yaml submissions/one/right");
  expect([exitCode, /all passed/i.test(stdout), stdout.includes("\x1b")]).toEqual([0, false, false]);
});

test.concurrent("check shows what was typed, a diff with its whitespace and the hint, but nothing hidden", async () => {
  const { exitCode, stdout } = await run("check specs/one.yaml submissions/one/wrong", {
    FORCE_COLOR: "1",
    NO_COLOR: "1",
  });
  expect(exitCode).toBe(1);
  for (const part of ["«Ada»", "- Name?·Hello,·Ada", "+ Name?·Hello,··Ada", "Hint: Mind the spaces."])
    expect(stdout).toContain(part);
  expect([stdout.includes("Zebedee"), stdout.includes("\x1b")]).toEqual([false, false]);
});

test.concurrent("a student's escape codes stay text, even in colour", async () => {
  const { stdout } = await run("check specs/one.yaml loud --only greets", { FORCE_COLOR: "1" });
  expect(stdout).toContain("\x1b[31m");
  for (const code of ["\x1b]", "\x1b[2J", "\x07"]) expect(stdout).not.toContain(code);
});

test.concurrent("without a JDK, Java work is not graded, the rest is, and grade exits 3", async () => {
  const { exitCode, stdout } = await run("grade specs/one.yaml mixed --out mixed-out", {
    PATH: folderOf(),
    JAVA_HOME: undefined,
  });
  expect([exitCode, stdout]).toEqual([3, expect.stringMatching(/install/i)]);
  expect(resultsOf("mixed-out").submissions.map(({ state, score }) => [state, score])).toEqual([
    ["error", null],
    ["pending", 3],
  ]);
});

test.concurrent("npm start succeeds without a JDK, and says what it left out", async () => {
  const args = [path.join(cwd, "specs/one.yaml"), path.join(cwd, "mixed"), "--out", folderOf()];
  const env = { PATH: folderOf(), JAVA_HOME: undefined, GITHUB_ACTIONS: undefined };
  const { stdout } = await execa(process.execPath, ["scripts/start.js", ...args], { cwd: ROOT, env });
  expect(stdout).toMatch(/1 submission left out.*install/i);
});

test.concurrent.each([
  ["grade bad.yaml mixed", 'bad.yaml:2: no key is called "labb". Did you mean "lab"?'],
  ["grade nothing.yaml mixed", "nothing.yaml: there is no such spec"],
  ["grade specs/one.yaml nowhere", "nowhere: there is no such folder"],
  ["check specs/one.yaml loud --only greet", 'Did you mean "greets"?'],
  ["grade --jobs 0", "whole number"],
  ["grde", "Did you mean grade?"],
])("%s exits 2 and says why", async (line, message) => {
  const { exitCode, stderr } = await run(line);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.concurrent.each(["--help", "grade --help", "check --help"])("%s has examples", async (line) => {
  expect(await run(line)).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Examples:\n  labgrade") });
});
