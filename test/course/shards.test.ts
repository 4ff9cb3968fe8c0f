import { readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { labgrade } from "../support/cli.ts";
import { copyOf, folderOf, writeFiles } from "../support/files.ts";

const SPEC = `formatVersion: 1
lab: sum
reference: reference
submit: [Sum]
checks: [{ id: sum, name: It adds, points: 2, steps: [{ call: sum(), returns: 0 }] }]
`;
const sum = (value: number) => `export const sum = () => ${value};`;
const course = folderOf({
  "lab.yaml": SPEC,
  "reference/typescript/Sum.ts": sum(0),
  ...Object.fromEntries([..."abcdefg"].map((id, index) => [`class/${id}/Sum.ts`, sum(index % 2)])),
});
const grade = (cwd: string, ...more: string[]) => labgrade(["grade", "lab.yaml", "class", ...more], { cwd });

beforeAll(async () => {
  // Each in a folder of its own, as on separate machines.
  const runs = ["1/3", "2/3", "3/3"].map((shard) =>
    grade(copyOf(course), "--shard", shard, "--out", path.join(course, "shards", shard[0])),
  );
  expect((await Promise.all(runs)).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0]);
});

test("merged shards give the very reports of a single run", async () => {
  const cwd = copyOf(course);
  await Promise.all([grade(cwd, "--out", "single"), grade(cwd, "--merge", "shards", "--out", "merged")]);
  const reportsIn = (out: string) =>
    readdirSync(path.join(cwd, out), { recursive: true })
      .filter((name) => /\.(html|csv)$|^results/.test(name))
      .sort()
      .map((name) => [name, readFileSync(path.join(cwd, out, name), "utf8")]);
  expect(reportsIn("merged")).toHaveLength(3 + 2 * 7);
  expect(reportsIn("merged")).toEqual(reportsIn("single"));
});

const SECOND = "shards/2/sum.shard-2-of-3.json";
const second = () => readFileSync(path.join(course, SECOND), "utf8");

test.each([
  ["a missing shard", (cwd) => rmSync(path.join(cwd, SECOND)), /missing: 2\/3/],
  [
    "a repeated shard",
    (cwd) => writeFiles(cwd, { "shards/x/sum.shard-2-of-3.json": second() }),
    /x.sum.* and .*2.sum.* are both shard 2\/3/,
  ],
  [
    "another split",
    (cwd) => writeFiles(cwd, { [SECOND]: second().replace('"count":3', '"count":4') }),
    /shard-2-of-3.* number of shards: 4 and 3/,
  ],
  [
    "a damaged shard",
    (cwd) => writeFiles(cwd, { [SECOND]: second().replace('"maxScore":2', '"maxScore":3') }),
    /shard-2-of-3.*damaged/,
  ],
  [
    "another spec",
    (cwd) => writeFiles(cwd, { "lab.yaml": SPEC.replace("points: 2", "points: 3") }),
    /shard-1-of-3.* another spec/,
  ],
  ["a resubmission", (cwd) => writeFiles(cwd, { "class/c/Sum.ts": sum(9) }), /shard-\d-of-3.* other work than c/],
  ["a new student", (cwd) => writeFiles(cwd, { "class/z/Sum.ts": sum(9) }), /shard-\d-of-3.* no grade for z/],
  [
    "a student who has left",
    (cwd) => rmSync(path.join(cwd, "class/a"), { recursive: true }),
    /a, who is not in this class/,
  ],
])("a merge refuses %s by name", async (_, change, message) => {
  const cwd = copyOf(course);
  change(cwd);
  expect(await grade(cwd, "--merge", "shards", "--out", "merged")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});
