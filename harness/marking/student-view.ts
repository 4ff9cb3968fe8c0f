import type { Author } from "../course/intake/authors.ts";
import { studentOf, whyHeld } from "../course/marks/final-grades.ts";
import { isFilled, maxOf, pointsOf, type StudentMarks } from "../course/marks/marking.ts";
import type { Deadline } from "../model/lab.ts";
import type { CheckView, Score, Slot } from "./api.ts";
import type { ClassState } from "./class-state.ts";
import type { Mask } from "./hide-names.ts";

export function scoresOf(
  student: StudentMarks,
  authors: Author[],
  deadline: Deadline | undefined,
  mask?: Mask,
): Score[] {
  return authors.map((author, at) => {
    const final = studentOf(author, student, deadline);
    const { score, maxScore, adjustments, notes } = final.grade;
    return {
      member: author.team === undefined ? "" : author.id,
      name: mask === undefined ? (author.name ?? author.id) : `Member ${at + 1}`,
      score,
      maxScore,
      adjustments,
      notes: mask === undefined ? notes : notes.map(mask),
      held: whyHeld(final),
    };
  });
}

/** `shown` is the part of the class that this marker sees. */
export function checksOf(student: StudentMarks, state: ClassState, shown: StudentMarks[], mask?: Mask): CheckView[] {
  const { grade, rubric } = student;
  const uses = new Map<string, number>();
  for (const { check, items } of state.file.marks)
    for (const item of items) uses.set(`${check} ${item}`, (uses.get(`${check} ${item}`) ?? 0) + 1);
  return grade.checks.map((check) => ({
    id: check.id,
    name: check.name,
    status: check.status,
    points: check.points,
    max: maxOf(check),
    isManual: check.kind === "manual",
    isPassOrFail: check.maxPoints === 0,
    message: mask?.(check.message) ?? check.message,
    rubric: rubric(check.id, grade.language).map((item) => ({
      ...item,
      rows: state.filled(item.rows),
      uses: uses.get(`${check.id} ${item.id}`) ?? 0,
    })),
    alike: state.alike(check, shown).length,
  }));
}

export function slotsOf(student: StudentMarks, state: ClassState): Slot[] {
  return [...state.marksByKey(student).values()].flatMap((all) => {
    const marks = all.filter(isFilled);
    if (marks[0] === undefined) return [];
    return {
      key: state.keyOf(marks[0], student),
      rows: marks.map(({ row }) => state.valuesOf(row)),
      flags: marks.map((mark) => student.flags.get(mark) ?? null),
      points: marks.map((mark) => pointsOf(mark, student) ?? null),
    };
  });
}
