import { guidanceOf } from "../../checks/manual/index.ts";
import { adjust, round, total } from "../../grading/score.ts";
import type { CheckResult, Grade } from "../../model/grade.ts";
import { placeIn, TOTAL } from "../../model/mark-rows.ts";
import { isLost } from "../../model/verdict.ts";
import { compareText } from "../lists.ts";
import type { Timing } from "./lateness.ts";
import { checkOf, itemsOf, maxOf, pointsOf, type StudentMarks } from "./marking.ts";
import type { Mark } from "./read.ts";

/** Applies the marks for single checks, and all comments, to a student's grade. */
export function applyMarks(studentMarks: StudentMarks): Grade {
  const { grade } = studentMarks;
  const about = (check: CheckResult): Mark[] => counted(studentMarks).filter((mark) => checkOf(mark, grade) === check);
  const checks = grade.checks.map((check) => markCheck(check, about(check), studentMarks));
  const comment = commentOf(counted(studentMarks).filter(({ check }) => check === TOTAL));
  const lineComments = counted(studentMarks)
    .flatMap(({ check, comment }) => {
      const place = placeIn(check);
      return place === undefined || comment === undefined ? [] : [{ ...place, comment }];
    })
    .sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  return { ...grade, ...total(checks), checks, comment, ...(lineComments.length > 0 && { lineComments }) };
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
  return adjust({ ...grade, state, score: before, overridden: true }, change);
}

function counted({ marks, flags }: StudentMarks): Mark[] {
  return marks.filter((mark) => !flags.has(mark));
}

function markCheck(check: CheckResult, marks: Mark[], studentMarks: StudentMarks): CheckResult {
  const comment = commentOf(marks);
  const mark = marks.find((one) => pointsOf(one, studentMarks) !== undefined);
  const points = mark && pointsOf(mark, studentMarks);
  if (mark === undefined || points === undefined) return { ...check, comment };
  // Typed points overrule the items' sum, so the student is not shown amounts that don't add up.
  const showsAmounts = mark.points === undefined && check.maxPoints > 0;
  const deductions = itemsOf(mark, studentMarks).map(({ id, deduct, comment }) => ({
    id,
    comment,
    ...(showsAmounts && { deduct }),
  }));
  const marked = {
    ...check,
    comment,
    ...(deductions.length > 0 && { deductions }),
    credit: undefined,
    points: Math.min(round(points), check.maxPoints),
  };
  const guidance = guidanceOf(check);
  if (points === maxOf(check)) return { ...marked, status: "passed", message: guidance ?? "", cause: undefined };
  // What the harness found is still the reason for the points lost.
  const found = check.status === "review" ? `The grader had noted: ${check.message}` : isLost(check) && check.message;
  const message = ["Marked by staff.", guidance ?? found].filter(Boolean).join(" ");
  return { ...marked, status: "failed", message, cause: undefined };
}

function commentOf(marks: Mark[]): string | undefined {
  return [...new Set(marks.flatMap(({ comment }) => comment ?? []))].join("\n") || undefined;
}
