import { DateTime } from "luxon";
import type { Grade } from "../../model/grade.ts";
import type { Deadline } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import type { Submitter } from "../intake/downloads/attempt.ts";
import { match } from "../intake/match.ts";
import { type Person, showPerson } from "../intake/roster.ts";
import { applyMarks, applyOverride, timingOf } from "./apply.ts";
import { applyLateness } from "./lateness.ts";
import { marksByStudent, type StudentMarks } from "./marking.ts";
import { type MarksFile, TOTAL } from "./read.ts";
import { updateMarks } from "./update.ts";

/** What is known of a class apart from its code. */
export interface ClassRecords {
  submitters: Submitter[];
  deadline?: Deadline;
  roster?: Person[];
  marks?: MarksFile;
}

export interface Student extends Person {
  grade: Grade;
  /** Why the score shouldn't be uploaded yet, even if no check is waiting. */
  holdReason?: string;
}

export interface FinalGrades {
  students: Student[];
  /** Those on the roster who handed in nothing, and the submissions of those who aren't on it. */
  missing: string[];
  unmatched: string[];
  warnings: string[];
  /** The marks file's new text, where it needs one. */
  marksText?: string;
}

const LATE_UNTIMED = "marked LATE, with no time";

/** Adds names, marks, lateness and overrides to the automatic grades. */
export function finalGrades(grades: Grade[], { submitters, deadline, roster, marks }: ClassRecords): FinalGrades {
  const submitterOf = new Map(submitters.map((submitter) => [submitter.id, submitter]));
  const people = grades.map((grade) => {
    const submitter = submitterOf.get(grade.id) ?? { id: grade.id };
    return { grade, submitter, name: submitter.name, ids: [grade.id, ...(submitter.email ? [submitter.email] : [])] };
  });
  const listed = match(people, roster ?? []);
  const named = people.map((person) => ({ ...person.grade, name: listed.get(person)?.name ?? person.name }));
  const classMarks = marksByStudent(named, marks?.marks ?? []);
  const students = people.flatMap((person, at): Student[] => {
    const studentMarks = classMarks[at];
    const ids = [...person.ids, ...(listed.get(person)?.ids ?? [])];
    return studentMarks
      ? [{ ids, name: studentMarks.grade.name, ...finalGrade(studentMarks, person.submitter, deadline) }]
      : [];
  });

  const untimed = students.filter(({ holdReason }) => holdReason === LATE_UNTIMED);
  const remarks = new Map(untimed.map(({ grade }) => [grade.id, 'Canvas says LATE. Fill in "submitted".']));
  const warnings = marks === undefined ? [] : markWarnings(marks, classMarks);
  if (untimed.length > 0) {
    warnings.push(
      `Canvas marks ${count(untimed.length, "submission")} LATE but gives no time, so nothing was taken off. ` +
        `Fill in "submitted" in the marks file for: ${untimed.map(showPerson).join("; ")}.`,
    );
  }
  const timed = submitters.some(({ submitted, markedLate }) => submitted !== undefined || markedLate !== undefined);
  if (deadline !== undefined && !timed && !marks?.marks.some(({ submitted }) => submitted)) {
    warnings.push(
      'These submissions carry no times, so none counts as late. The marks file takes them as "submitted".',
    );
  }
  const present = new Set(listed.values());
  return {
    students,
    missing: (roster ?? []).filter((person) => !present.has(person)).map(showPerson),
    unmatched: people.filter((person) => roster !== undefined && !listed.has(person)).map(showPerson),
    warnings,
    marksText: marks && updateMarks(marks, classMarks, remarks),
  };
}

function finalGrade(
  studentMarks: StudentMarks,
  submitter: Submitter,
  deadline: Deadline | undefined,
): Pick<Student, "grade" | "holdReason"> {
  const timing = timingOf(studentMarks);
  if (submitter.submitted !== undefined)
    timing.submitted ??= DateTime.fromISO(submitter.submitted, { zone: deadline?.zone });
  const marked = applyMarks(studentMarks);
  const timed = deadline === undefined ? marked : applyLateness(marked, deadline, timing);
  let grade = applyOverride(timed, studentMarks);
  let holdReason = studentMarks.flags.size > 0 ? "a mark is flagged" : undefined;
  if (submitter.markedLate && timing.submitted === undefined) {
    const note = "Canvas marks this submission LATE without saying by how much. Nothing was taken off for that.";
    grade = { ...grade, notes: [...grade.notes, note] };
    const overridden = grade.adjustments.length > timed.adjustments.length;
    if (deadline !== undefined && !overridden) holdReason ??= LATE_UNTIMED;
  }
  return { grade, holdReason };
}

function markWarnings({ file, marks }: MarksFile, classMarks: StudentMarks[]): string[] {
  const claimed = new Set(classMarks.flatMap((studentMarks) => studentMarks.marks));
  const unclaimed = marks.filter(
    (mark) => !claimed.has(mark) && (mark.points !== undefined || mark.extension || mark.submitted || mark.comment),
  );
  return [
    ...classMarks.flatMap(({ grade: { id, name }, flags }) =>
      [...flags].map(([{ row, check }, flag]) => {
        const subject = check === TOTAL ? "the total" : check;
        return `${file}:${row.line}: not counted, for ${subject} of ${showPerson({ ids: [id], name })}. ${flag}`;
      }),
    ),
    ...unclaimed.map(({ row, id }) => `${file}:${row.line}: no submission has the id "${id}". The row is kept.`),
  ];
}
