import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseTarGzip } from "nanotar";
import { beforeAll, describe, expect, test } from "vitest";
import { readFiles } from "../../harness/authoring/files.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { runIn } from "../support/npm.ts";
import { has } from "../support/tools.ts";

const checkout = folderOf();
const home = folderOf({ "package.json": "{}" });
let tarball;

async function succeed(cwd: string, command: string, ...args: string[]) {
  const { exitCode, all, stdout } = await runIn(cwd, command, ...args);
  expect(exitCode, all).toBe(0);
  return stdout;
}

// Packing builds, so it happens in a copy: other tests are running from this checkout's dist/.
beforeAll(async () => {
  const names = await succeed(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const name of names.split("\0").filter((one) => one !== "" && existsSync(path.join(ROOT, one))))
    cpSync(path.join(ROOT, name), path.join(checkout, name));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]])
    await succeed(checkout, "git", ...args);
  symlinkSync(path.join(ROOT, "node_modules"), path.join(checkout, "node_modules"), "junction");
  // npm installs from git by packing a clone and installing the tarball, so one install tries both ways.
  [tarball] = await Promise.all([
    succeed(checkout, "npm", "pack", "--silent"),
    succeed(home, "npm", "install", `git+${pathToFileURL(checkout)}`),
  ]);
});

// The tests take turns. Side by side, each would spend its time limit on the work of all.
test("an install from a git URL has the very files of one from npm pack", async () => {
  const entries = await parseTarGzip(readFileSync(path.join(checkout, tarball.trim())));
  const packed = Object.fromEntries(entries.map(({ name, text }) => [name.replace("package/", ""), text]));
  const fromGit = readFiles(path.join(home, "node_modules/labgrade"));
  expect(Object.keys(fromGit).sort()).toEqual(Object.keys(packed).sort());
  for (const name of ["dist/build-id", "package.json"]) expect(String(fromGit[name])).toBe(packed[name]);
  expect(await succeed(home, "labgrade", "--version")).toMatch(/^\d+\.\d+\.\d+$/);
});

test("it carries the licence of every library in its bundle", () => {
  const { "NOTICES.txt": notices, ...code } = readFiles(path.join(home, "node_modules/labgrade/dist"));
  const marks = Object.values(code)
    .join("\n")
    .matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const bundled = new Set([...marks].map(([, name]) => name));
  expect(bundled).toContain("yaml");
  for (const name of bundled) expect(String(notices)).toContain(`## ${name} `);
  expect(String(notices)).toContain(readFileSync(path.join(ROOT, "node_modules/yaml/LICENSE"), "utf8").trim());
});

test("it exports nothing but what a handout's tests use", async () => {
  const code =
    'console.log(Object.keys(await import("labgrade/vitest")), await import("labgrade").catch((e) => e.code))';
  expect(await succeed(home, "node", "--input-type=module", "-e", code)).toBe(
    "[ 'checker' ] ERR_PACKAGE_PATH_NOT_EXPORTED",
  );
});

test.runIf(has("javac"))(
  "init starts a course whose lab validates in both languages, and replaces nothing",
  async () => {
    const course = path.join(home, "my course");
    writeFiles(course, { "README.md": "Mine" });
    await succeed(home, "labgrade", "init", "my course", "--lab", "2.10");
    expect(await succeed(course, "labgrade", "validate", "specs/2.10.yaml")).toMatch(
      /TypeScript and Java agree.*is valid/s,
    );
    expect(await succeed(course, "labgrade", "grade")).toMatch(/sample-ben +TypeScript +7 \/ 10/);
    expect(existsSync(path.join(course, "reports/2.10/index.html"))).toBe(true);

    const again = await runIn(course, "labgrade", "init", "--lab", "2.10");
    expect([again.exitCode, again.stderr]).toEqual([2, expect.stringContaining("is there already")]);
    expect(readFileSync(path.join(course, "README.md"), "utf8")).toBe("Mine");
  },
);

test("init copies each example whole", async () => {
  for (const id of readdirSync(path.join(ROOT, "reference")))
    await succeed(home, "labgrade", "init", "all", "--example", id);
  for (const folder of ["reference", "submissions"])
    expect(Object.keys(readFiles(path.join(home, "all", folder)))).toEqual(
      Object.keys(readFiles(path.join(checkout, folder))),
    );
});

describe.each([
  { language: "typescript", source: "src", runs: true },
  { language: "java", source: "src/labs/lab18", runs: has("javac") && has("checkstyle") },
])("the $language handout", ({ language, source, runs }) => {
  test.runIf(runs)("installs, fails its starter, and passes the reference", async () => {
    const project = path.join(folderOf(), "math dice");
    const spec = "node_modules/labgrade/specs/math-dice.yaml";
    await succeed(home, "labgrade", "handout", spec, "--language", language, "--out", project);
    await succeed(project, "npm", "install");
    expect(readdirSync(path.join(project, "node_modules/labgrade"))).not.toContain("reference");
    if (language === "java") {
      const bytes = Object.values(readFiles(path.join(project, "node_modules"))).reduce(
        (sum, { length }) => sum + length,
        0,
      );
      expect(bytes).toBeLessThan(10_000_000);
    }

    const starter = await runIn(project, "npm", "run", "check");
    expect([starter.exitCode, starter.stdout]).toEqual([
      1,
      expect.stringMatching(/Fix this first.*Score: \d+ \/ 100/s),
    ]);
    if (language === "typescript") {
      const { exitCode, stdout } = await runIn(project, "npm", "test");
      const [, wrong] = /(\d+) checks to fix/.exec(starter.stdout);
      expect([exitCode, stdout]).toEqual([
        1,
        expect.stringMatching(new RegExp(`Tests +${wrong} failed \\| \\d+ passed`)),
      ]);
    }

    cpSync(path.join(ROOT, "reference/math-dice", language), path.join(project, source), { recursive: true });
    const solved = await succeed(project, "npm", "test");
    expect(solved).toMatch(language === "java" ? /Score: 100 \/ 100\. All passed/ : /Tests +(\d+) passed \(\1\)/);
  });
});
