import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { labgrade, ROOT } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { zipOf } from "./support.ts";

const spec = (more = "") => `formatVersion: 1
lab: doubler
title: Doubler
reference: reference
submit: [Doubler]
deadline: { due: 2027-03-05 23:59, zone: America/New_York, percentPerDay: 10 }
checks:
  - id: doubles
    name: It doubles
    points: 4
    steps:
      - call: new Doubler().twice(2)
        returns: 4
  - id: large
    name: It doubles a secret number
    points: 3
    hidden: true
    steps:
      - call: new Doubler().twice(4321)
        returns: 8642
${more}
  - id: design
    name: It is easy to read
    points: 3
    manual: Full marks for clear names.
`;
const NEGATIVES = "      - call: new Doubler().twice(-1)\n        returns: -2";

const doubler = (body) => `export class Doubler {\n  twice(n: number): number {\n    return ${body};\n  }\n}\n`;
const LAB = { "lab.yaml": spec(), "reference/typescript/Doubler.ts": doubler("2 * n") };

const gradebook = ([ada, ben, cleo, dev]) =>
  "Student,ID,SIS Login ID,Section,Quiz (70),Doubler (71)\r\n    Points Possible,,,,5.00,10.00\r\n" +
  `"Sample, Ada",101,ada,A,5.00,${ada}\r\n"Sample, Ben",102,ben,A,4.00,${ben}\r\n` +
  `"Sample, Cleo",103,cleo,B,3.00,${cleo}\r\n"Sample, Dev",104,dev,B,2.00,${dev}\r\n`;

const meetsSchema = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(path.join(ROOT, "specs/results.schema.json"), "utf8")),
);

function course(files) {
  const cwd = folderOf({ ...LAB, ...files });
  const read = (file) => readFileSync(path.join(cwd, file), "utf8");
  const run = (...args) => labgrade(["grade", "lab.yaml", ...args], { cwd });
  async function grade(...args) {
    const { exitCode, all, stdout } = await run(...args, "--out", "out");
    const results = JSON.parse(read("out/results.json"));
    expect(meetsSchema(results) || meetsSchema.errors, all).toBe(true);
    const scores = Object.fromEntries(results.submissions.map(({ id, state, score }) => [id, `${state} ${score}`]));
    return { exitCode, stdout, scores };
  }
  return { cwd, read, run, grade, write: (more) => writeFiles(cwd, more) };
}

test("the week, from Canvas's download to Canvas's gradebook", async () => {
  const download = {
    "sampleada_101_9001_Doubler.ts": doubler("Math.abs(2 * n)"),
    "sampleben_LATE_102_9002_Doubler.ts": doubler("n + n"),
    "samplecleo_103_9003_Doubler.ts": doubler("n * n"),
  };
  const { read, write, grade } = course({
    "class.zip": await zipOf(download),
    "grades.csv": gradebook(["", "", "", ""]),
  });
  const week = (...more) => grade("class.zip", "--roster", "grades.csv", "--marks", "marks.csv", ...more);
  const mark = (changes) => {
    const rows = parse(read("marks.csv"), { bom: true, columns: true });
    const edited = rows.map((row) => ({ ...row, ...changes[`${row.id} ${row.check}`] }));
    write({ "marks.csv": stringify(edited, { header: true, record_delimiter: "\r\n" }) });
  };

  // The first run finds who is missing, who is late, and what waits for a person.
  const first = await week();
  expect(first).toMatchObject({ exitCode: 0, scores: { 101: "pending 7", 102: "pending 7", 103: "pending 4" } });
  expect(first.stdout).toContain("Handed in nothing (1)\n  Sample, Dev (104)");
  expect(first.stdout).toMatch(/LATE but gives no time.*Sample, Ben \(102\)/);
  expect(read("out/index.html")).toContain("Sample, Dev (104)");
  expect(read("out/staff/103.html")).toContain("4321");
  expect(read("out/students/103.html")).not.toContain("4321");

  // Staff mark, and then Cleo hands in again, which Canvas renames.
  mark({
    "101 design": { points: "3" },
    "102 design": { points: "2.5", comment: "Name the parameter." },
    "102 (total)": { submitted: "2027-03-07 08:15" },
    "103 design": { points: "1" },
  });
  delete download["samplecleo_103_9003_Doubler.ts"];
  write({ "class.zip": await zipOf({ ...download, "samplecleo_103_9050_Doubler-1.ts": doubler("n * 2") }) });
  const second = await week("--gradebook", "grades.csv");
  expect(second.scores).toEqual({ 101: "final 10", 102: "final 7.6", 103: "pending 7" });
  expect(second.stdout).toMatch(/marks.csv:7: not counted, .*Cleo.*The code has changed/);
  expect(second.stdout).toContain("Left alone, a mark is flagged: Sample, Cleo (103)");
  expect(read("out/gradebook-upload.csv")).toBe(gradebook(["10", "7.6", "", ""]));
  expect(read("out/students/102.html")).toMatch(/2 days late, 20% off.*Name the parameter\./s);
  expect(read("out/students/103.html")).toContain("Doubler-1.ts was read as Doubler.ts.");

  // The new code is marked, and the spec gains a case that Ada's code gets wrong.
  mark({ "103 design": { points: "2", code: "" } });
  write({ "lab.yaml": spec(NEGATIVES) });
  const before = read("out/results.json");
  const third = await week("--gradebook", "grades.csv", "--release");
  expect(third.stdout).toContain(
    "Moved since the last run (2)\n" +
      "      −3  Sample, Ada (101): 10 -> 7 (large 3 -> 0)\n" +
      "      +2  Sample, Cleo (103): 7 -> 9 (design review -> 2)\n",
  );
  expect(read("out/previous/results-2.json")).toBe(before);
  expect(read("out/students/101.html")).toContain("twice(-1)");
  expect(third.stdout).toContain("Left alone, no submission: Sample, Dev (104)");
  expect(read("out/gradebook-upload.csv")).toBe(gradebook(["7", "7.6", "9", ""]));
  expect(read("grades.csv")).toBe(gradebook(["", "", "", ""]));
});

test.skipIf(process.platform === "win32")("odd names stay text, and each student has pages of their own", async () => {
  const ids = ["=cmd()", "\x1b[2Jada", "con", "<b>..", "josé", "jose"];
  const { cwd, read, write, grade } = course({
    ...Object.fromEntries(ids.map((id) => [`class/${id}/notes.txt`, ""])),
    "class.zip": await zipOf({ "Ada/notes.txt": "", "ada/notes.txt": "" }),
  });
  symlinkSync(path.join(cwd, "reference"), path.join(cwd, "class/link"));
  const pages = () => readdirSync(path.join(cwd, "out/students")).map((name) => name.toLowerCase());

  const { exitCode, stdout, scores } = await grade("class");
  expect([exitCode, scores.link]).toEqual([3, "error null"]);
  expect(stdout + read("out/scores.csv")).not.toContain("\x1b");
  expect(read("out/scores.csv")).toContain("\n'=cmd(),");
  expect(pages().filter((name) => /^[\w+-]+\.html$/.test(name) && name !== "con.html")).toHaveLength(7);
  expect(readdirSync(cwd).sort()).toEqual(["class", "class.zip", "lab.yaml", "out", "reference"]);

  // What an earlier run wrote for students who are gone is removed, and nothing else is.
  write({ "out/students/mine.html": "", "out/gradebook-upload.csv": "old scores" });
  await grade("class.zip");
  expect([...new Set(pages())]).toEqual([expect.stringMatching(/^ada/), expect.stringMatching(/^ada/), "mine.html"]);
  expect(existsSync(path.join(cwd, "out/gradebook-upload.csv"))).toBe(false);
});

test.each([
  [["class/ada"], "looks like one student's work"],
  [["class", "--out", "class/reports"], "among the submissions"],
  [["class", "--out", "lab.yaml"], "the reports can't be written here"],
  [["class", "--out", "out", "--marks", "out/scores.csv"], "is a report"],
  [["class", "--marks", "marks.csv"], "marks.csv:2: points should be a number"],
])("grade %j exits 2 before it writes anything", async (args, message) => {
  const { cwd, run } = course({ "class/ada/Doubler.ts": "", "marks.csv": "id,check,points\nada,design,good" });
  const before = readdirSync(cwd, { recursive: true });
  expect(await run(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});
