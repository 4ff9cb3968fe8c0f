import { adjust, round, total } from "../../grading/score.ts";
import type { CheckResult, Grade } from "../../model/grade.ts";
import { isLost } from "../../model/verdict.ts";
import type { Timing } from "./lateness.ts";
import { checkOf, maxOf, type StudentMarks } from "./marking.ts";
import { type Mark, TOTAL } from "./read.ts";

/** Applies the marks for single checks, and all comments, to a student's grade. */
export function applyMarks(studentMarks: StudentMarks): Grade {
  const { grade } = studentMarks;
  const about = (check?: CheckResult): Mark[] => counted(studentMarks).filter((mark) => checkOf(mark, grade) === check);
  const checks = grade.checks.map((check) => markCheck(check, about(check)));
  return { ...grade, ...total(checks), checks, comment: commentOf(about(undefined)) };
}

export function timingOf(studentMarks: StudentMarks): Timing {
  return {
    submitted: counted(studentMarks).find(({ submitted }) => submitted)?.submitted,
    // An extension is granted to the student, whatever they hand in.
    extension: studentMarks.marks.find(({ extension }) => extension)?.extension,
  };
}

/** Points on the total row set the final score, so they are applied after lateness. */
export function applyOverride(grade: Grade, studentMarks: StudentMarks): Grade {
  const score = counted(studentMarks).find(({ check, points }) => check === TOTAL && points !== undefined)?.points;
  if (score === undefined) return grade;
  // A total also settles work that labgrade could not grade.
  const before = grade.adjustments.reduce((sum, { points }) => sum + points, grade.earned);
  const state = grade.checks.some(({ status }) => status === "review") ? "pending" : "final";
  const change = { reason: `Score set to ${round(score)} by staff`, points: round(score) - before };
  return adjust({ ...grade, state, score: before }, change);
}

function counted({ marks, flags }: StudentMarks): Mark[] {
  return marks.filter((mark) => !flags.has(mark));
}

function markCheck(check: CheckResult, marks: Mark[]): CheckResult {
  const comment = commentOf(marks);
  const points = marks.find((mark) => mark.points !== undefined)?.points;
  if (points === undefined) return { ...check, comment };
  const marked = { ...check, comment, credit: undefined, points: Math.min(round(points), check.maxPoints) };
  if (points === maxOf(check)) return { ...marked, status: "passed", message: "", cause: undefined };
  // A fault that the harness found is still the reason for the points lost.
  const found = isLost(check) ? ` ${check.message}` : "";
  return { ...marked, status: "failed", message: `Marked by staff.${found}`, cause: undefined };
}

function commentOf(marks: Mark[]): string | undefined {
  return [...new Set(marks.flatMap(({ comment }) => comment ?? []))].join("\n") || undefined;
}
