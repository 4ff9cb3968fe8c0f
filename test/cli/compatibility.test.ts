import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { labgrade, ROOT } from "../support/cli.ts";
import { copyOf, folderOf, writeFiles } from "../support/files.ts";
import { LANGUAGES } from "../support/grading.ts";
import { runIn } from "../support/npm.ts";
import { has } from "../support/tools.ts";

const RELEASE = path.join(ROOT, "test/fixtures/release-0.1.0");
const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");

/** A slip for each kind of frozen answer but the object, in words that fit both languages. */
const SLIPS = [
  ["+ 1) / 2", "+ 2) / 2"],
  [/index \+ 1|(?<=rangeClosed\()1/, "2"],
  ["Sides: ", "Faces: "],
  ["faces.length", "faces[0]"],
  ["sides < 2", "sides < 1"],
  ["sides) + 1", "sides) + 2"],
];

function solvedHandout(language: string) {
  const folder = copyOf(path.join(RELEASE, `handout-${language}`));
  cpSync(path.join(RELEASE, "reference", language), path.join(folder, "src"), { recursive: true });
  return folder;
}

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(`a ${language} handout from 0.1.0`, () => {
    test("passes right work", async () => {
      const { exitCode, stdout, all } = await labgrade(["check"], { cwd: solvedHandout(language) });
      expect(exitCode, all).toBe(0);
      expect(stdout).toContain("Score: 11 / 11.");
      expect(stdout).toContain("2 points in 1 hidden check");
    });

    test("fails wrong work by its frozen answers", async () => {
      const cwd = solvedHandout(language);
      const file = `src/Cup${extension}`;
      writeFiles(cwd, { [file]: SLIPS.reduce((text, [from, to]) => text.replace(from, to), read(cwd, file)) });
      const { exitCode, all } = await labgrade(["check", "--report", "gradescope"], { cwd });
      expect(exitCode, all).toBe(1);
      const { score, tests } = JSON.parse(read(cwd, "reports/gradescope.json"));
      expect([score, tests.filter(({ status }) => status === "failed").length]).toEqual([2, 9]);
    });
  });
}

test("a handout from 0.1.0 runs its checks as vitest tests", async () => {
  const folder = solvedHandout("typescript");
  mkdirSync(path.join(folder, "node_modules"));
  symlinkSync(ROOT, path.join(folder, "node_modules/labgrade"), "junction");
  symlinkSync(path.join(ROOT, "node_modules/vitest"), path.join(folder, "node_modules/vitest"), "junction");
  const { exitCode, stdout, all } = await runIn(folder, process.execPath, "node_modules/vitest/vitest.mjs", "run");
  expect(exitCode, all).toBe(0);
  expect(stdout).toMatch(/Tests +11 passed \| 2 skipped/);
});

test("an untouched handout from 0.1.0 is known as one, and replaced", async () => {
  const out = copyOf(path.join(RELEASE, "handout-typescript"));
  const args = ["handout", path.join(RELEASE, "lab.yaml"), "--language", "typescript", "--out", out];
  const { exitCode, all } = await labgrade(args, { cwd: folderOf() });
  expect(exitCode, all).toBe(0);
  const tarball = JSON.parse(read(out, "package.json")).devDependencies.labgrade.replace("file:", "");
  expect(existsSync(path.join(out, tarball))).toBe(true);
});

describe.runIf(has("javac"))("results and marks from 0.1.0", () => {
  const regrade = (cwd: string) =>
    labgrade(["grade", "lab.yaml", "class", "--out", "results", "--marks", "marks.csv"], { cwd });

  test("are regraded to the same scores, with every mark kept", async () => {
    const cwd = copyOf(RELEASE);
    const { exitCode, stdout, all } = await regrade(cwd);
    expect(exitCode, all).toBe(0);
    expect(stdout).not.toMatch(/Moved since|not counted/);
    expect(read(cwd, "results/scores.csv")).toBe(read(RELEASE, "results/scores.csv"));
    // The marks file gains one last column, which names its lab.
    expect(read(cwd, "marks.csv").replace(/,(labgrade lab|lab [\w-]+)$/gm, "")).toBe(read(RELEASE, "marks.csv"));
    // Results may gain fields, and messages may be reworded.
    const without = (key, value) => (["tools", "isolation", "message", "evidence"].includes(key) ? undefined : value);
    const old = read(RELEASE, "results/results.json");
    expect(JSON.parse(read(cwd, "results/results.json"))).toMatchObject(JSON.parse(old, without));
    expect(read(cwd, "results/previous/results-1.json")).toBe(old);
    expect(read(cwd, "results/students/sample-ben.html")).toContain("Name the parameter.");
  });

  test("show who has moved since, and lose the page of a student who has left", async () => {
    const cwd = copyOf(RELEASE);
    rmSync(path.join(cwd, "class/sample-cleo"), { recursive: true });
    writeFiles(cwd, { "lab.yaml": read(cwd, "lab.yaml").replace("returns: 50", "returns: 51") });
    const page = path.join(cwd, "results/students/sample-cleo.html");
    expect(existsSync(page)).toBe(true);
    const { stdout } = await regrade(cwd);
    expect(stdout).toContain("Moved since the last run (3)");
    expect(stdout).toContain("sample-ada: 16 -> 14 (hidden 2 -> 0)");
    expect(existsSync(page)).toBe(false);
  });
});
