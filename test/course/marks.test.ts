import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { finalGrades } from "../../harness/course/marks/final-grades.ts";
import { readMarks } from "../../harness/course/marks/read.ts";
import { fileOf, gradeOf } from "./support.ts";

const OUTCOMES = { sum: ["passed", 7], design: ["review", 3] };
const HEADER = "id,name,check,points,max,comment,extension,submitted,code,labgrade says\n";

function run(text, grades = [gradeOf("ada", OUTCOMES)], submitters = []) {
  const final = finalGrades(grades, { submitters, marks: readMarks(fileOf(text, "marks.csv"), { id: "lab" }) });
  return { ...final, ...final.students[0], text: final.marksText ?? text };
}

test("a new file asks for all that waits, unmarked is pending, and a second run changes nothing", () => {
  const { text, grade } = run("");
  expect(parse(text, { bom: true, columns: true })).toMatchObject([
    { id: "ada", check: "(total)", points: "", max: "10" },
    { id: "ada", check: "design", points: "", max: "3" },
  ]);
  expect(grade).toMatchObject({ state: "pending", score: 7, pendingPoints: 3 });
  expect(run(text).marksText).toBeUndefined();
});

test.each([
  ["3", "passed", 10],
  ["1.5", "failed", 8.5],
  ["0", "failed", 7],
])("a mark of %s settles the check", (points, status, score) => {
  const { grade } = run(`${HEADER}ada,,design,${points},,Tidy.\nada,,(total),,,Well done.`);
  expect(grade).toMatchObject({ state: "final", score, comment: "Well done." });
  expect(grade.checks[1]).toMatchObject({ status, points: Number(points), comment: "Tidy." });
});

test("a mark overrules a gate, and points on the total row set the score", () => {
  const gated = [gradeOf("ada", { sum: ["passed", 7], style: ["failed", 0, { gate: true }] })];
  expect(run("", gated).grade.score).toBe(0);
  expect(run(`${HEADER}ada,,style,1`, gated).grade).toMatchObject({ score: 7, adjustments: [] });
  expect(run(`${HEADER}ada,,(total),4`, gated).grade).toMatchObject({
    earned: 7,
    adjustments: [{ points: -7 }, { points: 4 }],
    score: 4,
  });
});

test("a mark for code that has changed is kept and flagged, and counts again once it is confirmed", () => {
  const { text } = run(`${HEADER}ada,,design,2`);
  const changed = [gradeOf("ada", OUTCOMES, "ffff")];
  const flagged = run(text, changed);
  expect(flagged).toMatchObject({ grade: { state: "pending" }, holdReason: "a mark is flagged" });
  expect(flagged.warnings).toEqual([expect.stringMatching(/marks.csv:2: .*The code has changed/)]);
  expect(run(flagged.text, changed).warnings).toHaveLength(1);
  expect(run(flagged.text).grade.score).toBe(9);
  const confirmed = run(flagged.text.replace("v0123456789", ""), changed);
  expect(confirmed).toMatchObject({ grade: { state: "final", score: 9 }, warnings: [] });
  expect(confirmed.text).not.toContain("NOT COUNTED");
});

test.each([
  ["ada,,design,4", "4 is more than the most, which is 3"],
  ["ada,,design,2,5,,,,v0123456789", "marked out of 5, and is now out of 3"],
  ["ada,,desing,2", 'No check is called "desing"'],
  ["ada,,design,2\nada,,design,1", "Line 3 says otherwise"],
  ["eve,,design,2", 'no submission has the id "eve"'],
])("%j doesn't count, and the warning says where and why", (rows, cause) => {
  const { grade, warnings } = run(HEADER + rows);
  expect(grade.state).toBe("pending");
  expect(warnings[0]).toContain("marks.csv:2: ");
  expect(warnings[0]).toContain(cause);
});

test.each([
  [`${HEADER}ada,,design,,,"two\r\nlines"\nada,,sum,good`, /:4: points should be a number/],
  [`${HEADER}ada,,design,"1,000"`, /:2: points should be a number/],
  [`${HEADER}ada,,,2`, /:2: these points have no check/],
  [`${HEADER}ada,,design,2,,"So-so\nbob,,design,1,,"Good"`, /:2: a cell starts with a quote/],
  ["id,check,points\nada,design,2,5", /:2: this row has more cells/],
  ["id,check,points,Points\n", /:1: two columns/],
  ["Student,ID,Section\nAda,1,A", /no row has the headings of a marks file/],
  ["PK\x03\x04", /this is a workbook/],
])("%j is refused", (text, message) => {
  expect(() => run(text)).toThrow(message);
});

test("a file is read as a spreadsheet saves it, and keeps its form", () => {
  const saved = "Lab 4 marks\r\n\r\nMarker;POINTS;Check; ID \r\nZo\xeb;1,5;Design;417\r\n;;;\r\n";
  const { grade, text } = run(Buffer.from(saved, "latin1"), [gradeOf("00417", { design: ["review", 2.5] })]);
  expect(grade.score).toBe(1.5);
  expect(text).toMatch(/^\ufeffLab 4 marks;*\r\n;*\r\nMarker;POINTS;Check;ID;name;max;.*\r\nZoë;1,5;Design;417;;2,5;/);
});

test("a student's id and name never become a formula, and are still found", () => {
  const [grades, submitters] = [[gradeOf("=1+1", OUTCOMES)], [{ id: "=1+1", name: "@cmd" }]];
  const { text } = run("", grades, submitters);
  expect(text).toContain("'=1+1,'@cmd,design,,");
  for (const saved of [text, text.replaceAll("'", "")]) {
    const again = run(saved.replace("design,,", "design,3,"), grades, submitters);
    expect(again.grade.score).toBe(10);
    expect(again.text).not.toMatch(/(^|,)[=@]/m);
  }
});

test("no run loses a row, or a cell that staff typed", () => {
  const typed = fc.string({ unit: fc.constantFrom(...'aé =,;"\n\t5') });
  const row = fc.tuple(
    fc.constantFrom("ada", "gone"),
    fc.constantFrom("design", "sum", "(total)", "old"),
    fc.constantFrom("", "1", "99"),
    typed,
    typed,
  );
  const property = fc.property(fc.array(row), fc.constantFrom(",", ";", "\t"), (rows, delimiter) => {
    const before = [["id", "check", "points", "comment", "own"], ...rows];
    const { text } = run(stringify(before, { delimiter, quoted: true }));
    const after = parse(text, { bom: true, delimiter });
    expect(after.slice(0, before.length).map((cells) => cells.slice(0, 5))).toEqual(before);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
