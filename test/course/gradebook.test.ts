import { expect, test } from "vitest";
import { fillGradebook } from "../../harness/course/gradebook/fill.ts";
import { readGradebook } from "../../harness/course/gradebook/read.ts";
import { fileOf, gradeOf } from "./support.ts";

const LAB = { id: "lab-1", title: "Lab 1" };

function student(id, name, more = {}) {
  return {
    ids: [id],
    name,
    submitter: { id },
    grade: gradeOf(id, { a: ["passed", 7.5], b: ["failed", 2.5] }),
    ...more,
  };
}

function fill(content, students, column = undefined) {
  return fillGradebook(readGradebook(fileOf(content), LAB, column), students);
}

const canvas = (cell) =>
  "Student,ID,SIS Login ID,Section,Lab 10 (70),Lab 1: Dice (71),Current Score\r\n" +
  ",,,,,Manual Posting,\r\n    Points Possible,,,,5.00,10.00,(read only)\r\n" +
  `"Peña, Luz “Lu”",48213,lp,"A\nB", 4.0 ,${cell},80\r\n\r\n"Vogt, Kai",48214,kv,A,1,3.00,20`;

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text.replace("“", "\x93").replace("”", "\x94"), "latin1")],
])("in Canvas's file as %s, only the score's bytes change", (_, encode) => {
  const filled = fill(encode(canvas("")), [student("48213", "peñaluzlu")]);
  expect(filled.bytes).toEqual(encode(canvas("7.5")));
  expect(filled).toMatchObject({ heading: "Lab 1: Dice (71)", filled: 1, replaced: 0, warnings: [] });
  expect([...filled.leftAlone]).toEqual([["no submission", ["Vogt, Kai (48214)"]]]);
});

test("Moodle's worksheet is filled with its own decimal mark", () => {
  const moodle = (cell) =>
    `Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"\n"Participant 70215","Luz Peña",${cell},"10,00",-\n`;
  const filled = fill(moodle('"2,00"'), [student("70215", "Luz Peña")]);
  expect(filled.bytes.toString()).toBe(moodle('"7,5"'));
  expect(filled.replaced).toBe(1);
});

test("Brightspace's file is matched by name or by the roster's ids, since its download has other ids", () => {
  const brightspace = (cell) =>
    "OrgDefinedId,Last Name,First Name,Dice Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n" +
    `#00417,Peña,Luz,${cell},#\n#00418,Vogt,Kai,${cell},#\n`;
  const filled = fill(brightspace(""), [
    student("61877", "Luz Peña"),
    student("", undefined, { ids: ["61878", "418"] }),
  ]);
  expect(filled.bytes.toString()).toBe(brightspace("7.5"));
  expect(filled.warnings).toEqual([expect.stringContaining("is out of 20, but the lab is out of 10")]);
});

test("a row that stops short is lengthened, and the last cell of a file is found", () => {
  const filled = fill("ID;Section;Lab 1\n1\n2;A;0", [student("1"), student("2")]);
  expect(filled.bytes.toString()).toBe("ID;Section;Lab 1\n1;;7,5\n2;A;7,5");
});

test("those who are pending, not graded, excused, in doubt or not listed are named and left alone", () => {
  const before = "ID,Lab 1 (7)\n1,5\n2,5\n3,EX\n4,\n";
  const filled = fill(before, [
    student("1", undefined, { grade: gradeOf("1", { a: ["review", 1] }) }),
    student("2", undefined, { grade: gradeOf("2", { a: ["error", 1] }) }),
    student("3"),
    student("4", undefined, { holdReason: "a mark is flagged" }),
    student("5"),
  ]);
  expect(filled.bytes.toString()).toBe(before);
  expect(Object.fromEntries(filled.leftAlone)).toEqual({
    "waiting for a mark": ["1"],
    "not graded": ["2"],
    excused: ["3"],
    "a mark is flagged": ["4"],
    "not found in the gradebook": ["5"],
  });
});

test("where the column isn't clear it must be chosen", () => {
  const book = "Student,ID,Quiz (1),Dice (2)\nLuz,1,,";
  expect(() => fill(book, [])).toThrow(/:1: more than one column .* --column, from "Quiz \(1\)" or "Dice \(2\)"/);
  expect(() => fill(book, [], "ID")).toThrow(/no column is for "ID"/);
  expect(fill(book, [student("1")], "dice").bytes.toString()).toBe(`${book}7.5`);
});
