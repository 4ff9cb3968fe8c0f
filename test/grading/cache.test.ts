import { chmodSync, readdirSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { Cache } from "../../harness/grading/cache.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { submissionOf, toolchainsAt } from "../support/grading.ts";

const COIN = 'import { SIDES } from "./Sides";\nexport const toss = (): number => Math.floor(Math.random() * SIDES);\n';
const COURSE = {
  "lab.yaml": `formatVersion: 1
lab: lab
reference: reference
submit: [Coin]
provided: [Sides]
limits: { seconds: 2 }
checks:
  - { id: toss, name: Toss, points: 1, trials: 3, dice: [d2], steps: [{ call: toss(), matchesReference: true }] }
  - { id: style, name: Style, points: 2, style: style.json }
`,
  "style.json": "{}",
  "reference/typescript/Coin.ts": COIN,
  "reference/typescript/Sides.ts": "export const SIDES = 2;",
};

describe("a cached verdict", () => {
  /** Grades once, changes something, and says whether the second grading had to build the submission. */
  async function regrade({
    file = "lab.yaml",
    from = "",
    to = "",
    coin = COIN,
    tools = {},
    version = undefined,
    level = "full",
    spoil = false,
  }) {
    const folder = folderOf(COURSE);
    const cache = new Cache(path.join(folder, "cache"));
    const shared = await toolchainsAt();
    const grade = async (toolchains, source, options = {}) => {
      const grader = new Grader(loadLab(path.join(folder, "lab.yaml")), { toolchains, cache, ...options });
      return grader.grade(submissionOf({ "Coin.ts": source })).finally(() => grader.close());
    };
    await grade(shared, COIN);
    writeFiles(folder, { [file]: COURSE[file].replace(from, to) });
    for (const name of spoil ? readdirSync(path.join(folder, "cache")) : []) {
      const saved = path.join(folder, "cache", name);
      writeFileSync(saved, readFileSync(saved, "utf8").replace("passed", "failed"));
    }

    let built = false;
    const typescript = shared.of("typescript");
    const watched = {
      isolation:
        level === "full"
          ? shared.isolation
          : { ...shared.isolation, level: shared.isolation.level === "full" ? "limited" : "full" },
      jobs: 1,
      of: () => ({
        ...typescript,
        versions: async () => ({ ...(await typescript.versions()), ...tools }),
        build: (...args) => {
          built = true;
          return typescript.build(...args);
        },
      }),
    };
    return { ...(await grade(watched, coin, { version })), built };
  }

  test("outlives a change of points, which still counts", async () => {
    expect(await regrade({ from: "points: 2", to: "points: 5" })).toMatchObject({ built: false, score: 6 });
  });

  test.each([
    ["the submission", { coin: `${COIN}// More\n` }],
    ["the check", { from: "toss(),", to: "toss(1)," }],
    ["the trials, which set the seeds", { from: "trials: 3", to: "trials: 4" }],
    ["the limits", { from: "seconds: 2", to: "seconds: 3" }],
    ["the reference", { file: "reference/typescript/Coin.ts", from: "floor", to: "ceil" }],
    ["a provided file", { file: "reference/typescript/Sides.ts", from: "2", to: "3" }],
    ["the style configuration", { file: "style.json", from: "{}", to: '{ "linter": {} }' }],
    ["a tool's version", { tools: { node: "another" } }],
    ["labgrade's version", { version: "another" }],
    ["the isolation level", { level: "other" }],
    ["the cache's own file", { spoil: true }],
  ])("doesn't outlive a change of %s", async (_, change) => {
    expect((await regrade(change)).built).toBe(true);
  });
});

test("an error is never cached", async () => {
  const folder = folderOf({ ...COURSE, "reference/typescript/Coin.ts": "{" });
  const grader = new Grader(loadLab(path.join(folder, "lab.yaml")), {
    toolchains: await toolchainsAt(),
    cache: new Cache(path.join(folder, "cache")),
  });
  const grade = await grader.grade(submissionOf({ "Coin.ts": COIN })).finally(() => grader.close());
  const [file] = readdirSync(path.join(folder, "cache"));
  const { verdicts } = JSON.parse(readFileSync(path.join(folder, "cache", file), "utf8"));
  expect([grade.state, Object.values(verdicts).map(({ status }) => status)]).toEqual(["error", ["passed"]]);
});

test("a page is written again only if it, or what it shows, has changed", async () => {
  const course = folderOf({ ...COURSE, "class/a/Coin.ts": COIN, "class/b/Coin.ts": COIN });
  const pages = ["students/a", "staff/a", "students/b", "staff/b"];
  const fileOf = (page: string) => path.join(course, `out/${page}.html`);
  const times = () => pages.map((page) => statSync(fileOf(page), { throwIfNoEntry: false })?.mtimeMs);
  const rewritten = async (changes: Record<string, string>, ...flags: string[]) => {
    writeFiles(course, changes);
    const before = times();
    expect((await labgrade(["grade", "lab.yaml", "class", "--out", "out", ...flags], { cwd: course })).exitCode).toBe(
      0,
    );
    return pages.filter((_, index) => times()[index] !== before[index]);
  };
  expect(await rewritten({})).toEqual(pages);
  expect(await rewritten({})).toEqual([]);
  expect(await rewritten({ "class/b/Coin.ts": `${COIN}// More\n` })).toEqual(["students/b", "staff/b"]);
  expect(await rewritten({ "out/staff/a.html": "Spoilt" })).toEqual(["students/a", "staff/a"]);
  expect(await rewritten({ "lab.yaml": COURSE["lab.yaml"].replace("points: 2", "points: 5") })).toEqual(pages);
  expect(await rewritten({}, "--release")).toEqual(pages);
  expect(await rewritten({})).toEqual(pages);
});

test.skipIf(process.platform === "win32")("a regrade mends a damaged page, and keeps links and modes", async () => {
  const course = folderOf({ ...COURSE, "class/a/Coin.ts": COIN });
  const [student, staff, linked] = ["out/students/a.html", "out/staff/a.html", "linked.html"].map((name) =>
    path.join(course, name),
  );
  const grade = () => labgrade(["grade", "lab.yaml", "class", "--out", "out"], { cwd: course });
  await grade();
  const page = readFileSync(student);
  // As a power cut can leave it: of the same size and time, but empty.
  await execa("touch", ["-r", student, linked]);
  writeFileSync(student, Buffer.alloc(page.length));
  await execa("touch", ["-r", linked, student]);
  await grade();
  expect(readFileSync(student, "utf8")).toBe(page.toString());

  renameSync(student, linked);
  symlinkSync(linked, student);
  chmodSync(staff, 0o666);
  writeFiles(course, { "lab.yaml": COURSE["lab.yaml"].replace("points: 2", "points: 517") });
  await grade();
  expect(readFileSync(linked, "utf8")).toContain("517");
  expect(statSync(staff).mode & 0o777).toBe(0o666);
});

test.skipIf(process.platform === "win32").each(["SIGINT", "SIGKILL"])(
  "after %s, the next run keeps the finished work and tidies up",
  async (signal) => {
    const course = folderOf({
      ...COURSE,
      "class/a/Coin.ts": COIN,
      "class/b/Coin.ts": "export function toss() { for (;;) {} }",
    });
    const temp = folderOf();
    const start = () =>
      labgrade(["grade", "lab.yaml", "class", "--out", "out", "--jobs", "1"], { cwd: course, env: { TMPDIR: temp } });
    const cache = path.join(course, "out/.cache");
    // The lab's own problems are cached too, in a file that holds no verdict.
    const saved = () =>
      readdirSync(course, { recursive: true }).filter(
        (name) => /\.cache.\w+\.json$/.test(name) && readFileSync(path.join(course, name), "utf8").includes("status"),
      );

    const first = start();
    while (saved().length === 0 && first.exitCode === null) await pause(20);
    first.kill(signal);
    expect((await first).exitCode).not.toBe(0);
    const finished = path.join(cache, path.basename(saved()[0]));
    const { ino } = statSync(finished);

    writeFiles(course, { "class/b/Coin.ts": COIN });
    expect((await start()).exitCode).toBe(0);
    expect([statSync(finished).ino, saved().length, readdirSync(temp)]).toEqual([ino, 2, []]);
  },
);
