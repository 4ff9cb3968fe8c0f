import { count } from "../../model/text.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, numberOf, showNumber } from "../csv/table.ts";
import { match } from "../intake/match.ts";
import { type Person, showPerson } from "../intake/roster.ts";
import type { Student } from "../marks/final-grades.ts";
import { editTable } from "./edit.ts";
import type { Gradebook } from "./read.ts";

export interface FilledGradebook {
  bytes: Buffer;
  heading: string;
  /** How many students got a score, and how many of those had another one before. */
  filled: number;
  replaced: number;
  /** The students who got no score, grouped by the reason. */
  leftAlone: Map<string, string[]>;
  warnings: string[];
}

/** Makes a copy of the gradebook with every final score filled in. */
export function fillGradebook({ table, people, column, max }: Gradebook, students: Student[]): FilledGradebook {
  const places = match(students, people);
  const values = new Map<Row, string>();
  const leftAlone = new Map<string, string[]>();
  const leave = (person: Person, why: string): unknown =>
    leftAlone.get(why)?.push(showPerson(person)) ?? leftAlone.set(why, [showPerson(person)]);
  const scored: { student: Student; score: number; old: string[] }[] = [];
  for (const student of students) {
    const { score, state } = student.grade;
    const rows = places.get(student)?.rows;
    const old = rows?.map((row) => cellOf(row, column)) ?? [];
    if (rows === undefined) leave(student, "not found in the gradebook");
    else if (old.some((cell) => /^(ex|exempt|excused)$/i.test(cell))) leave(student, "excused");
    else if (score === null) leave(student, "not graded");
    else if (student.holdReason !== undefined) leave(student, student.holdReason);
    else if (state === "pending") leave(student, "waiting for a mark");
    else {
      for (const row of rows) values.set(row, showNumber(score, table));
      scored.push({ student, score, old });
    }
  }
  const taken = new Set(places.values());
  for (const person of people.filter((listed) => !taken.has(listed))) leave(person, "no submission");

  const warnings: string[] = [];
  const heading = cellOf(table.header, column);
  const other = scored.find(({ student }) => max !== undefined && student.grade.maxScore !== max)?.student.grade;
  const above = scored
    .filter(({ score }) => max !== undefined && score > max)
    .map(({ student }) => showPerson(student));
  if (other !== undefined) {
    warnings.push(`"${heading}" is out of ${max}, but the lab is out of ${other.maxScore}. Scores were not scaled.`);
  } else if (above.length > 0) {
    const risk = "Moodle skips such a score, and Brightspace may cap it";
    warnings.push(`${count(above.length, "score")} above the gradebook's ${max} (${risk}): ${above.join("; ")}.`);
  }
  const replaced = scored.filter(({ score, old }) =>
    old.some((cell) => cell !== "" && numberOf(cell) !== score),
  ).length;
  return { bytes: editTable(table, column, values), heading, filled: scored.length, replaced, leftAlone, warnings };
}
