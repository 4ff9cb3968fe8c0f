import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { labgrade, ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";

const SPEC = `formatVersion: 1
lab: hello
reference: reference
submit: [Hello]
checks:
  - { id: greets, name: It greets, points: 2, run: Hello, matches: Hello }
  - { id: quiet, name: It is quiet, points: 1, structure: { bans: Math } }
  - { id: secret, name: A secret name, points: 1, hidden: true, run: Hello, args: [secret], matches: Hello }
  - { id: compiles, name: It compiles, points: 1, compiles: true }
`;
const PRINTED = ["::notice::MINE", " \u200b::notice::MINE", "a\r::notice::MINE", "b ##[warning]MINE"];

function course() {
  return folderOf({
    "lab.yaml": SPEC,
    "reference/typescript/Hello.ts": 'console.log("Hello");',
    "class/ada/Hello.ts": 'console.log("Hello");',
    "class/ben/src/Hello.ts": `\nconsole.log(${JSON.stringify(PRINTED.join("\n"))}, Math.abs(1));`,
    "class/##[warning]MINE/Hello.ts": 'console.log("Hello");',
  });
}

async function onActions(args: string[]) {
  const cwd = course();
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: path.join(cwd, "job.md") };
  const result = await labgrade(args, { cwd, env });
  const read = (file: string) => readFileSync(path.join(cwd, file), "utf8");
  // As the runner reads a log.
  const commands = result.all.split(/\r|\n/).filter((line) => /^[\s\p{Cf}]*::|##\[/u.test(line));
  return { ...result, read, commands };
}

test("on GitHub Actions, check annotates and sums up, and nothing that a student prints is a command", async () => {
  const args = ["check", "lab.yaml", "class/ben", "--report", "junit,markdown", "--report", "gradescope"];
  const { all, exitCode, commands, read } = await onActions(args);
  expect(exitCode).toBe(1);
  expect(all).toMatch(/»::notice::MINE/);
  expect(commands.filter((line) => !/^::(error|notice) (file|title)=/.test(line) || line.includes("##["))).toEqual([]);
  expect(commands.join("\n")).toContain("::error file=class/ben/src/Hello.ts,line=2,");
  expect(read("job.md")).toContain("Score: 1 / 5");
  expect([all, ...["job.md", "reports/junit.xml", "reports/summary.md"].map(read)].join()).not.toMatch(/secret/i);
  expect(JSON.parse(read("reports/gradescope.json")).score).toBe(1);
});

test("on GitHub Actions, grade exits 0 whatever the scores, and a folder's name is no command", async () => {
  const { exitCode, commands, read } = await onActions(["grade", "lab.yaml", "class", "--report", "junit"]);
  expect(exitCode).toBe(0);
  expect(commands.length).toBeGreaterThan(0);
  expect(commands.filter((line) => !line.startsWith("::error ") || line.includes("##["))).toEqual([]);
  expect(read("job.md")).toContain("3 submissions");
  expect(read("reports/hello/junit.xml").match(/<testsuite /g)).toHaveLength(3);
});

test.each([
  ["check lab.yaml class/ben --fail-under 1", 0, ""],
  ["check lab.yaml class/ben --fail-under 1.5", 1, "The score is under 1.5."],
  ["grade lab.yaml class --fail-under 2", 1, "1 score is under 2."],
  ["check lab.yaml class/ben --fail-under half", 2, "a number of points"],
  ["grade lab.yaml class --report gradescope", 2, "The formats are junit and markdown."],
  ["check", 2, "This folder is not in a handout."],
])("%s exits %i", async (line, code, message) => {
  const { exitCode, stdout, stderr } = await labgrade(line.split(" "), { cwd: course() });
  expect(exitCode).toBe(code);
  expect(stderr).toContain(message);
  expect(stdout).not.toMatch(/^::/m);
});

test.runIf(has("actionlint"))("actionlint accepts this repository's workflow and the handouts'", async () => {
  const folders = [".github", "templates/handout/java/_github", "templates/handout/typescript/_github"];
  const files = folders.flatMap((folder) =>
    readdirSync(path.join(ROOT, folder, "workflows")).map((name) => path.join(folder, "workflows", name)),
  );
  expect(await execa("actionlint", files, { cwd: ROOT, reject: false })).toMatchObject({ stdout: "", exitCode: 0 });
});
