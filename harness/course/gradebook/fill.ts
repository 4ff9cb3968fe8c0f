import { round } from "../../grading/score.ts";
import type { Grade } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, numberOf, showNumber } from "../csv/table.ts";
import { match } from "../intake/match.ts";
import { type ListedPerson, type Person, showPerson } from "../intake/roster.ts";
import { indexBy } from "../lists.ts";
import { type Student, whyHeld } from "../marks/final-grades.ts";
import { canvasUpload } from "./canvas.ts";
import { type Edits, editTable } from "./edit.ts";
import { feedbackEdits } from "./feedback.ts";
import { type MissingWork, mayBeUnlistedGroup, zeroRefusals } from "./missing.ts";
import type { Gradebook } from "./read.ts";

export interface FillOptions {
  /** Whether scores are scaled to the column's maximum. */
  scale?: boolean;
  /** Given if missing work gets a zero. */
  zeroMissing?: MissingWork;
  /** Given if the gradebook's feedback column is to be filled. */
  feedbackOf?(grade: Grade): string;
}

export interface FilledGradebook {
  bytes: Buffer;
  /** For Canvas, a file with only the new scores. */
  canvas?: string;
  heading: string;
  /** How many students got a score, and how many of those had another one before. */
  filled: number;
  replaced: number;
  /** How many students got feedback in a cell. */
  commented: number;
  /** The students who got a zero for missing work. */
  zeroed: string[];
  /** The students who got no score, grouped by the reason. */
  leftAlone: Map<string, string[]>;
  warnings: string[];
}

interface Scored {
  student: Student;
  place: ListedPerson;
  score: number;
}

/** Makes a copy of the gradebook with every final score filled in. */
export function fillGradebook(gradebook: Gradebook, students: Student[], options: FillOptions = {}): FilledGradebook {
  const { table, people, column, max } = gradebook;
  const { scale = false, zeroMissing, feedbackOf } = options;
  const places = match(students, people);
  const oldCells = ({ rows }: ListedPerson): string[] => rows.map((row) => cellOf(row, column));
  const left: { person: Person; why: string }[] = [];
  const scored: Scored[] = [];
  for (const student of students) {
    const place = places.get(student);
    const isExcused = place !== undefined && oldCells(place).some((cell) => /^(ex|exempt|excused)$/i.test(cell));
    const why = isExcused ? "excused" : whyHeld(student);
    const { score, maxScore } = student.grade;
    const factor = scale && max !== undefined && maxScore > 0 ? max / maxScore : 1;
    if (place === undefined) left.push({ person: student, why: "not found in the gradebook" });
    else if (why !== undefined || score === null) left.push({ person: student, why: why ?? "" });
    else scored.push({ student, place, score: round(score * factor) });
  }
  const taken = new Set(places.values());
  const absent = people.filter((listed) => !taken.has(listed));
  const unshared = students.filter((student) => mayBeUnlistedGroup(student, places.get(student)));
  const strangers = [...students.filter((student) => !places.has(student)), ...unshared];
  const refusals = zeroMissing && zeroRefusals(gradebook, absent, strangers, zeroMissing);
  const zeroed = absent.filter((person) => refusals !== undefined && !refusals.has(person));
  for (const person of absent) {
    const why = refusals === undefined ? "no submission" : refusals.get(person);
    if (why !== undefined) left.push({ person, why });
  }

  const scores = new Map([
    ...scored.map(({ place, score }) => [place, score] as const),
    ...zeroed.map((one) => [one, 0] as const),
  ]);
  const edits = new Map<Row, Edits>();
  for (const [{ rows }, score] of scores) {
    for (const row of rows) edits.set(row, new Map([[column, showNumber(score, table)]]));
  }
  const comment = feedbackOf && feedbackEdits(table, feedbackOf);
  for (const { place, student } of scored) {
    for (const row of place.rows) {
      for (const [at, text] of comment?.(row, student.grade) ?? []) edits.get(row)?.set(at, text);
    }
  }
  const isScore = (cell: string): boolean => !/^(|-|needs (grading|marking).*|in progress.*)$/i.test(cell);
  return {
    bytes: editTable(table, edits),
    canvas: gradebook.lms === "Canvas" ? canvasUpload(gradebook, scores) : undefined,
    heading: cellOf(table.header, column),
    filled: scored.length,
    replaced: scored.filter(({ place, score }) =>
      oldCells(place).some((old) => isScore(old) && numberOf(old) !== score),
    ).length,
    commented: comment === undefined ? 0 : scored.length,
    zeroed: zeroed.map(showPerson),
    leftAlone: new Map(
      [...indexBy(left, ({ why }) => [why])].map(([why, all]) => [why, all.map(({ person }) => showPerson(person))]),
    ),
    warnings: [...warningsOf(gradebook, scored, scale), ...groupWarnings(unshared)],
  };
}

function warningsOf({ table, column, max, lms }: Gradebook, scored: Scored[], scale: boolean): string[] {
  const warnings: string[] = [];
  const namesOf = (some: Scored[]): string => some.map(({ student }) => showPerson(student)).join("; ");
  const other = scored.find(({ student }) => max !== undefined && student.grade.maxScore !== max)?.student.grade;
  const above = scored.filter(({ score }) => max !== undefined && score > max);
  if (other !== undefined && !(scale && other.maxScore > 0)) {
    const mismatch = `"${cellOf(table.header, column)}" is out of ${max}, but the lab is out of ${other.maxScore}`;
    warnings.push(`${mismatch}. Scores were not scaled.${scale ? "" : " Add --scale for that."}`);
  } else if (above.length > 0) {
    const risk = "Moodle skips such a score, and Brightspace may cap it";
    warnings.push(`${count(above.length, "score")} above the gradebook's ${max} (${risk}): ${namesOf(above)}.`);
  }
  const late = scored.filter(({ student }) => student.isPenalised);
  if (lms === "Canvas" && late.length > 0) {
    warnings.push(
      "If the course has a late policy in Canvas, it would apply on top of the lab's. Use only one of the two. " +
        `Points are already off for: ${namesOf(late)}.`,
    );
  }
  return warnings;
}

function groupWarnings(unshared: Student[]): string[] {
  if (unshared.length === 0) return [];
  const names = unshared.map(({ submitter: { id, name } }) => showPerson({ ids: [id], name })).join("; ");
  return [
    `These may be groups, of which only one member gets the score: ${names}. Give Canvas's export of the groups as --roster.`,
  ];
}
