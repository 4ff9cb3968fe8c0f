import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { openCourse } from "../../harness/course/course.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { publish } from "../../harness/course/publish/publish.ts";
import { writeReports } from "../../harness/course/publish/report-files.ts";
import { saveFile } from "../../harness/sandbox/save.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { labOf } from "../support/grading.ts";
import { gradeOf } from "./support.ts";

const SOURCE = "export const one = () => 1;";
const LAB = labOf("submit: [One]\nchecks: [{ id: design, name: Design, points: 3, manual: Read it. }]", {
  "One.ts": SOURCE,
});
const GRADE = gradeOf("ada", { design: ["review", 3], secret: ["failed", 2, { hidden: true, message: "Try 7001." }] });

/** A folder with a class of one, and ways to publish their grade and to read a file. */
function courseOf(files = {}) {
  const folder = folderOf({ "class/ada/One.ts": SOURCE, ...files });
  const at = (name: string) => path.join(folder, name);
  const run = async ({ id = "lab", grade = GRADE, out = "out", ...options } = {}) => {
    const course = await openCourse({ ...LAB, id }, at("class"), { out: at(out), marks: at("marks.csv"), ...options });
    return publish(course, { formatVersion: 1, lab: id, title: "Lab", tools: {}, submissions: [grade] });
  };
  return { folder, at, run, read: (name: string) => readFileSync(at(name), "utf8") };
}

describe("the output folder", () => {
  test.each(["index.html", "scores.csv", "results.json", "gradebook-upload.csv", "students/ada.html", "summary.md"])(
    "is refused if it holds someone's own %s",
    async (name) => {
      const { run, read } = courseOf({ [`out/${name}`]: "Mine" });
      await expect(run({ report: ["markdown"] })).rejects.toThrow(`holds ${name}, which labgrade didn't write`);
      expect(read(`out/${name}`)).toBe("Mine");
    },
  );

  test("is refused by the command, which exits 2", async () => {
    const { folder } = courseOf({ "index.html": "Mine" });
    const { exitCode, stderr } = await labgrade(["grade", LAB.specPath, "class", "--out", "."], { cwd: folder });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("holds index.html")]);
  });

  test("keeps other files, and a copy of each report that was edited", async () => {
    const { folder, run, read } = courseOf({ "out/summary.md": "Mine", "out/scores.csv.20270305": "Mine" });
    expect([(await run()).warnings, (await run()).warnings]).toEqual([[], []]);
    const edits = { "scores.csv": `${read("out/scores.csv")}Mine`, "staff/ada.html": `${read("out/staff/ada.html")}!` };
    writeFiles(path.join(folder, "out"), { ...edits, "gradebook-upload.csv": "Mine" });
    expect((await run()).warnings).toHaveLength(3);
    const copies = ["scores-1.csv", "staff/ada-1.html", "gradebook-upload-1.csv"];
    expect(copies.map((name) => read(`out/previous/${name}`))).toEqual([...Object.values(edits), "Mine"]);
    expect([read("out/summary.md"), read("out/scores.csv.20270305")]).toEqual(["Mine", "Mine"]);
  });

  test("loses released details when they are concealed again", async () => {
    const { run, read } = courseOf();
    const tell = () => ["junit.xml", "summary.md"].map((name) => read(`out/${name}`).includes("7001"));
    await run({ release: true, report: ["junit", "markdown"] });
    expect(tell()).toEqual([true, true]);
    await run();
    expect(tell()).toEqual([false, false]);
  });

  test("names damaged results, and loses the draft of a killed run", async () => {
    const { folder, at, run } = courseOf();
    const draft = "out/students/.labgrade-draft-4194305";
    writeFiles(folder, { "out/.cache/written": "", "out/results.json": '{ "form', [draft]: "<html" });
    expect((await run()).warnings).toEqual([expect.stringContaining(`${at("out/results.json")} was damaged`)]);
    expect(existsSync(at(draft))).toBe(false);
  });

  test("of a student's own check keeps their file too", () => {
    const out = folderOf({ "summary.md": "# My notes\n" });
    const report = { title: "Lab", grades: [GRADE], released: false };
    for (const _ of ["first", "again"]) writeReports(out, ["junit", "gradescope"], report);
    expect(() => writeReports(out, ["markdown"], report)).toThrow("holds summary.md");
    expect(readdirSync(out).sort()).toEqual(["gradescope.json", "junit.xml", "summary.md"]);
  });
});

test("a second lab takes over neither the first one's folder nor its marks", async () => {
  const { at, run } = courseOf();
  await run({ id: "03" });
  await expect(run({ marks: at("other.csv") })).rejects.toThrow("holds the reports of the lab 03");
  await expect(run({ out: "other" })).rejects.toThrow("marks.csv:2: this row is for the lab 03");
});

test.each([
  ["a stray byte", Buffer.concat([Buffer.from("Très bien 很好 caf"), Buffer.from([0xe9])])],
  ["many accents and a stray byte", Buffer.concat([Buffer.from("é".repeat(99)), Buffer.from([0xe9])])],
  ["Windows-1250", Buffer.from("Dob\xf8e ud\xecl\xe1no", "latin1")],
  ["a byte that Windows-1252 lacks", Buffer.from("Chu\x9d", "latin1")],
])("a comment with %s keeps its bytes, with a warning", async (_, comment) => {
  const { at, run } = courseOf({
    "marks.csv": Buffer.concat([Buffer.from("id,check,points,comment\nada,design,2,"), comment]),
  });
  const { warnings, results } = await run();
  expect(warnings).toEqual([expect.stringMatching(/marks\.csv:2: .*UTF-8/)]);
  expect([results.submissions[0].score, readFileSync(at("marks.csv")).includes(comment)]).toEqual([2, true]);
});

test("a total sets the score of work that could not be graded", async () => {
  const { run } = courseOf({ "marks.csv": "id,check,points\nada,(total),6\n" });
  const { results } = await run({ grade: gradeOf("ada", { sum: ["passed", 2], style: ["error", 5] }) });
  expect(results.submissions[0]).toMatchObject({ state: "final", earned: 2, adjustments: [{ points: 4 }], score: 6 });
});

test("a file that can't be written is named", () => {
  const file = path.join(folderOf({ taken: "" }), "taken", "index.html");
  expect(() => saveFile(file, "")).toThrow(`${file} can't be written`);
});

test.runIf(process.platform === "linux")("source is found in a folder whose name isn't UTF-8", async () => {
  const folder = folderOf();
  const inner = Buffer.from(`${folder}/R\xe9sum\xe9`, "latin1");
  mkdirSync(inner);
  writeFileSync(Buffer.concat([inner, Buffer.from("/One.ts")]), SOURCE);
  expect((await readSubmission(folder)).files).toMatchObject([{ path: "Résumé/One.ts", text: SOURCE }]);
});
