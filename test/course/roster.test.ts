import { expect, test } from "vitest";
import { readRoster } from "../../harness/course/intake/roster.ts";
import { finalGrades } from "../../harness/course/marks/final-grades.ts";
import { fileOf, gradeOf } from "./support.ts";

function run(roster, submitters) {
  const grades = submitters.map(({ id }) => gradeOf(id));
  const { students, missing, unmatched } = finalGrades(grades, { submitters, roster: readRoster(fileOf(roster)) });
  return { names: students.map(({ grade }) => grade.name), missing, unmatched };
}

test.each([
  "id,name\n00417,Luz Peña\n9,Kai Vogt",
  "\ufeffsep=;\r\nStudents\r\n\r\nSURNAME;First name;Student ID\r\nPeña; Luz ;417\r\n;;\r\nVogt;Kai;9\r\n",
  Buffer.from("\ufeffOrgDefinedId\tFull name\n#00417\tLuz Peña\n#9\tKai Vogt\n#9\tKai Vogt", "utf16le"),
  Buffer.from('Student,ID\n  Points Possible,\nLuz Peña,417\nKai Vogt,9\n"Student, Test",1', "latin1"),
])("a roster names students, and lists who is missing and what matches nobody (%#)", (roster) => {
  expect(run(roster, [{ id: "00417" }, { id: "stranger" }])).toEqual({
    names: ["Luz Peña", undefined],
    missing: ["Kai Vogt (9)"],
    unmatched: ["stranger"],
  });
});

test("students are found by username, by a clone's login, and by name as each LMS writes it", () => {
  const roster = 'email,name,github\nlp@example.edu,"de la Peña, Luz",mary-ann\nkv@example.edu,Kai Vogt,ann';
  const both = { missing: [], unmatched: [], names: ["de la Peña, Luz", "Kai Vogt"] };
  expect(run(roster, [{ id: "LP" }, { id: "7", email: "kv@example.edu" }])).toEqual(both);
  expect(run(roster, [{ id: "lab-4-mary-ann" }, { id: "lab-4-ann" }])).toEqual(both);
  const named = [
    { id: "1", name: "Luz de la Pena" },
    { id: "2", name: "vogtkai" },
  ];
  expect(run(roster, named)).toEqual(both);
});

test("a number that belongs to someone else, or a name that two share, is no match", () => {
  const roster = "id,name\n1,Luz Peña\n2,Kai Vogt\n3,Sam Lee\n4,Sam Lee";
  const submitters = [
    { id: "1", name: "Kai Vogt" },
    { id: "70215", name: "Sam Lee" },
  ];
  expect(run(roster, submitters)).toMatchObject({
    missing: ["Luz Peña (1)", "Sam Lee (3)", "Sam Lee (4)"],
    unmatched: ["Sam Lee (70215)"],
  });
});

test("an id is enough where nothing shows that the numbers are of two kinds, as for a Canvas group", () => {
  expect(run("id,name\n1,Luz Peña\nTotal,", [{ id: "1", name: "teamred" }])).toEqual({
    names: ["Luz Peña"],
    missing: [],
    unmatched: [],
  });
});

test("where the numbers match, a namesake from another class doesn't take an absent student's place", () => {
  const submitters = [
    { id: "1", name: "peñaluz" },
    { id: "2", name: "vogtkai" },
    { id: "99", name: "leesam" },
  ];
  expect(run("id,name\n1,Luz Peña\n2,Kai Vogt\n3,Sam Lee", submitters)).toMatchObject({
    missing: ["Sam Lee (3)"],
    unmatched: ["leesam (99)"],
  });
});

test("a roster without headings is refused with the headings that would do", () => {
  expect(() => run("417,Luz Peña", [])).toThrow(/no row has the headings .* id, username, email or name/);
});
