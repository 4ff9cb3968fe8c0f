import type { CheckResult, Grade } from "../../model/grade.ts";
import { idKey } from "../intake/match.ts";
import { indexBy } from "../lists.ts";
import { type Mark, TOTAL } from "./read.ts";

/** One student's rows of the marks file. */
export interface StudentMarks {
  /** The automatic grade, before any mark is applied. */
  grade: Grade;
  marks: Mark[];
  /** Why a mark doesn't count, and what to do about it. */
  flags: Map<Mark, string>;
}

export function marksByStudent(grades: Grade[], marks: Mark[]): StudentMarks[] {
  const byId = indexBy(grades, ({ id }) => [idKey(id)]);
  const byGrade = indexBy(marks, ({ id }) => {
    const alike = byId.get(idKey(id)) ?? [];
    return alike.length === 1 ? alike : alike.filter((grade) => grade.id === id);
  });
  return grades.map((grade) => {
    const own = byGrade.get(grade) ?? [];
    const flags = own.flatMap((mark) => {
      const flag = flagOf(mark, grade, own);
      return flag === undefined ? [] : [[mark, flag] as const];
    });
    return { grade, marks: own, flags: new Map(flags) };
  });
}

export function checkOf({ check }: Mark, { checks }: Grade): CheckResult | undefined {
  return checks.find(({ id }) => id === check) ?? checks.find(({ id }) => id.toLowerCase() === check.toLowerCase());
}

/** The start of the fingerprint, after a letter that keeps a spreadsheet from reading `12e45` as a number. */
export function codeOf({ fingerprint }: Grade): string {
  return `v${fingerprint.slice(0, 10).toLowerCase()}`;
}

/** Whether the row has points or a time, which are valid for only one version of the student's code. */
function isGiven({ points, submitted }: Mark): boolean {
  return points !== undefined || submitted !== undefined;
}

/** A check that is worth nothing, as a gate may be, is marked 1 for a pass and 0 for a fail. */
export function maxOf({ maxPoints }: CheckResult): number {
  return maxPoints || 1;
}

function flagOf(mark: Mark, grade: Grade, all: Mark[]): string | undefined {
  const check = checkOf(mark, grade);
  const confirm = "If the row still stands, clear its code cell.";
  if (check === undefined && mark.check !== TOTAL) {
    const lost = isGiven(mark) || mark.comment !== undefined;
    return lost ? `No check is called "${mark.check}". Correct the id, or remove the row.` : undefined;
  }
  const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && Number(a) !== Number(b);
  const conflicting = all.find(
    (other) =>
      (other.check.toLowerCase() === mark.check.toLowerCase() && differ(other.points, mark.points)) ||
      differ(other.extension, mark.extension) ||
      differ(other.submitted, mark.submitted),
  );
  if (conflicting !== undefined) return `Line ${conflicting.row.line} says otherwise. Keep one of the two.`;
  if (isGiven(mark) && mark.code !== "" && mark.code !== codeOf(grade)) {
    return `The code has changed since this was filled in. ${confirm}`;
  }
  if (mark.points === undefined || check === undefined) return undefined;
  if (mark.code !== "" && differ(mark.max, maxOf(check))) {
    return `This was marked out of ${mark.max}, and is now out of ${maxOf(check)}. ${confirm}`;
  }
  return mark.points > maxOf(check) ? `${mark.points} is more than the most, which is ${maxOf(check)}.` : undefined;
}
