import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { finalGrades } from "../../harness/course/marks/final-grades.ts";
import { mergeMarks } from "../../harness/course/marks/merge.ts";
import { readMarks } from "../../harness/course/marks/read.ts";
import { saveMarks } from "../../harness/course/marks/save.ts";
import { MarksStore } from "../../harness/course/marks/store.ts";
import { BLANK } from "../../harness/model/mark-rows.ts";
import { feedbackOn, remarksOn } from "../../harness/reporters/feedback.ts";
import { studentView } from "../../harness/reporters/student-view.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { fileOf, gradeOf } from "./support.ts";

const RUBRIC = [
  { id: "names", deduct: 1, comment: "Unclear names." },
  { id: "long", deduct: 2.5, comment: "Too long." },
];
const LAB = { id: "lab", variants: [{ language: "java", checks: [{ id: "design", rubric: RUBRIC }] }] };
const HEADER = "id,check,points,comment,rubric items,rubric deduction,code\n";

function final(file: string, more = {}) {
  const grades = [gradeOf("007", { design: ["review", 3, more] })];
  const result = finalGrades(grades, { submitters: [], marks: readMarks(file, LAB) });
  return { ...result, grade: result.students[0].grade };
}
const graded = (rows: string, more = {}) => final(fileOf(HEADER + rows), more);
const set = (file: string, values: object, check = "design") =>
  new MarksStore(file, LAB).change(() => [
    { key: { id: "007", member: "", check, item: "" }, before: [], after: [{ ...BLANK, ...values }] },
  ]);
const marksOf = (file: string) => readMarks(file, LAB).marks.map(({ points, comment }) => [points, comment]);

test.each([
  ["an item takes off its points", "007,design,,,names", 2],
  ["items stop at zero, however they are typed", '007,design,,," Long; names,names"', 0],
  ["typed points overrule the items", "007,design,1.5,,names", 1.5],
  ["a row changes the spec's item", "(rubric),design,,Unclear.,names,0.25\n007,design,,,names", 2.75],
  ["a row adds an item", '007,design,,,new\n(Rubric),design,,New.,new,"0,5"', 2.5],
  ["rows that leave the same points agree", "007,design,,,names\n007,design,2", 2],
])("%s", (_, rows, score) => {
  expect(graded(rows).grade).toMatchObject({ state: "final", score });
});

test.each([
  ["007,design,,,nmes", 'has no item "nmes"'],
  ["007,(total),,,names", 'has no item "names"'],
  ["007,design,,,names\n007,design,,,long", "says otherwise"],
  ["(rubric),design,,A.,new,1\n(rubric),design,,A.,new,2\n007,design,,,new", "Lines 2 and 3 disagree"],
  ["007,design,,,names,,v0ld", "The code has changed"],
  ["007,Die.java:3,,Why?,,,v0ld", "The code has changed"],
])("%j is flagged", (rows, why) => {
  const { grade, warnings } = graded(rows);
  expect([grade.state, grade.lineComments, warnings[0]]).toEqual(["pending", undefined, expect.stringContaining(why)]);
});

test.each([
  ["[{ id: a, deduct: 4, comment: A }]", "takes off more than the check's points"],
  ["[{ id: a, deduct: 1, comment: A }, { id: a, deduct: 2, comment: B }]", 'two rubric items have the id "a"'],
  ["[{ id: a, deduct: 1 }]", "comment"],
])("the rubric %s is refused", (rubric, why) => {
  const check = `{ id: design, name: Design, points: 3, manual: Look, rubric: ${rubric} }`;
  const folder = folderOf({
    "lab.yaml": `formatVersion: 1\nlab: lab\ntitle: Lab\nreference: reference\nsubmit: [a]\nchecks: [${check}]`,
    "reference/typescript/a.ts": "",
  });
  expect(() => loadLab(`${folder}/lab.yaml`)).toThrow(new RegExp(`lab.yaml:6: .*${why}`));
});

test("an item that can't be read is refused with its line", () => {
  expect(() => graded("(rubric),design,,A.,new,lots")).toThrow(/:2: a deduction should be a number/);
  expect(() => graded("(rubric),design,,A.,,1")).toThrow(/:2: a rubric item needs/);
});

test("feedback has the items and the comments on lines, but not a hidden check's items", () => {
  const feedback = (rows: string, more = {}) => {
    const view = studentView(graded(rows, more).grade, false);
    return [...feedbackOn(view.checks).values(), ...remarksOn(view)].join("\n");
  };
  expect(feedback("007,design,,,names\n007,Die.java:3,,Why?")).toMatch(
    /Unclear names\. \(−1\).*on Die\.java:3: Why\?/s,
  );
  expect(feedback("007,design,1,,names")).toMatch(/Unclear names\.$/);
  expect(feedback("007,design,,,names", { hidden: true })).not.toContain("Unclear");
});

test.each([
  ["nothing", "007,design,,", [[2, undefined]]],
  ["another cell, and dropped the zeros", "7,design,,Fine.", [[2, "Fine."]]],
  ["the same mark", "007,design,2.00,", [[2, undefined]]],
  [
    "another mark",
    "007,design,1,",
    [
      [1, undefined],
      [2, undefined],
    ],
  ],
])("an older copy in which a spreadsheet changed %s keeps both sides", async (_, row, expected) => {
  const file = fileOf(`${HEADER}007,design,,`);
  await set(file, { points: "3" });
  await set(file, { points: "2" });
  writeFileSync(file, HEADER + row);
  expect(marksOf(file)).toEqual(expected);
  writeFileSync(file, final(file).marksText);
  expect([readMarks(file, LAB).restored, marksOf(file).slice(0, expected.length)]).toEqual([undefined, expected]);
});

test("a mark that is cleared in an up-to-date copy stays cleared, and a deleted file is restored", async () => {
  const file = fileOf("");
  await set(file, { points: "2.25" });
  appendFileSync(`${file}.history`, '\n{"lab":"lab","code":"r1","ti');
  await set(file, { comment: "Why?" }, "Die.java:3");
  writeFileSync(file, readFileSync(file, "utf8").replace("2.25", ""));
  expect(marksOf(file)).toEqual([
    [undefined, undefined],
    [undefined, "Why?"],
  ]);
  rmSync(file);
  expect(marksOf(file)).toEqual([
    [2.25, undefined],
    [undefined, "Why?"],
  ]);
});

test("grading leaves a file that was saved since it was read", async () => {
  const file = fileOf(HEADER);
  const [marks, { marksText }] = [readMarks(file, LAB), final(file)];
  appendFileSync(file, "007,design,1\n");
  expect(await saveMarks(marks, marksText, [])).toEqual([expect.stringContaining("changed during this run")]);
  expect(marksOf(file)).toEqual([[1, undefined]]);
});

test("a change keeps the file's form, and is refused if its code page can't hold it", async () => {
  const file = fileOf(Buffer.from("id;check;points;comment\r\n007;(total);;Tr\xe8s bien\r\n", "latin1"));
  await set(file, { points: "2.5", comment: "Ça va?" });
  expect(readFileSync(file, "latin1")).toMatch(/;Très bien;.*\r\n007;design;2,5;Ça va\?;/);
  await expect(set(file, { comment: "Łukasz" })).rejects.toThrow("can't hold this text");
  expect(marksOf(file)).toEqual([
    [undefined, "Très bien"],
    [2.5, "Ça va?"],
  ]);
});

test("a merge brings items and authors, and brings nothing back once a disagreement is settled", async () => {
  const file = fileOf(`${HEADER}007,design,1`);
  const theirs = fileOf(`${HEADER}(rubric),design,,New.,new,0.5\n7,design,,,new`, "jo.csv");
  expect(await mergeMarks(file, [theirs], LAB)).toBe(2);
  expect(final(file).warnings[0]).toContain("by jo, says otherwise");
  await set(file, { points: "1" });
  expect(await mergeMarks(file, [theirs], LAB)).toBe(0);
  expect(final(file).grade.score).toBe(1);
  await expect(mergeMarks(file, [`${theirs}x`], LAB)).rejects.toThrow("there is no such file");
});
