import { DateTime } from "luxon";
import type { Grade, Hold } from "../../model/grade.ts";
import type { Deadline } from "../../model/lab.ts";
import { TOTAL } from "../../model/mark-rows.ts";
import { count } from "../../model/text.ts";
import { type Author, type Authors, findAuthors } from "../intake/authors.ts";
import type { Submitter } from "../intake/downloads/attempt.ts";
import { type Person, showPerson } from "../intake/roster.ts";
import { indexBy } from "../lists.ts";
import { applyMarks, applyOverride, timingOf } from "./apply.ts";
import { applyLateness } from "./lateness.ts";
import { isFilled, marksByStudent, marksFor, type StudentMarks } from "./marking.ts";
import type { Mark, MarksFile } from "./read.ts";
import { updateMarks } from "./update.ts";

/** What is known of a class apart from its code. */
export interface ClassRecords {
  submitters: Submitter[];
  deadline?: Deadline;
  roster?: Person[];
  /** The students in the gradebook, which may say who is in which group. */
  gradebook?: Person[];
  marks?: MarksFile;
}

export interface Student extends Author {
  grade: Grade;
  /** For a member of a group, its grade without what is for one member alone. */
  groupGrade?: Grade;
  /** Whether points were taken off for lateness. */
  isPenalised?: boolean;
  /** Why the score shouldn't be uploaded yet, even if no check is waiting. */
  holdReason?: string;
  /** For staff: each of the student's marks that doesn't count, and why. */
  flaggedMarks?: string[];
}

export interface FinalGrades {
  students: Student[];
  /** Those on the roster who handed in nothing, and the submissions of those who aren't on it. */
  missing: string[];
  unmatched: string[];
  /** Those with no submission who may yet get a score: from their group, or by a row of the marks file. */
  expected: Person[];
  warnings: string[];
  /** The marks file's new text, where it needs one. */
  marksText?: string;
}

const LATE_UNTIMED = "marked LATE, with no time";
const HOLD_REASONS: Record<Hold, string> = { flaggedMark: "a mark is flagged", lateWithoutTime: LATE_UNTIMED };

export interface NamedClass {
  /** The automatic grades, each with the name of its student or its group. */
  named: Grade[];
  found: Authors;
  /** By submission. `groups` has only the submissions that are shared. */
  authorsOf: Map<string, Author[]>;
  groups: Map<string, Author[]>;
}

/** Finds whose each submission is. No mark changes this. */
export function nameClass(grades: Grade[], { submitters, roster, gradebook }: ClassRecords): NamedClass {
  const submitterOf = new Map(submitters.map((submitter) => [submitter.id, submitter]));
  const found = findAuthors(
    grades.map(({ id }) => submitterOf.get(id) ?? { id }),
    roster,
    gradebook,
  );
  const authorsOf = indexBy(found.authors, ({ submitter }) => [submitter.id]);
  const named = grades.map((grade) => {
    const [first] = authorsOf.get(grade.id) ?? [];
    return { ...grade, name: first?.team?.name ?? first?.name };
  });
  const groups = new Map([...authorsOf].filter(([, [first]]) => first?.team !== undefined));
  return { named, found, authorsOf, groups };
}

/** Adds names, marks, lateness and overrides to the automatic grades, and gives each member of a group their own. */
export function finalGrades(grades: Grade[], records: ClassRecords): FinalGrades {
  const { submitters, deadline, roster, marks } = records;
  const { named, found, authorsOf, groups } = nameClass(grades, records);
  const classMarks = marksByStudent(named, marks, groups);
  const students = classMarks.flatMap((all) =>
    (authorsOf.get(all.grade.id) ?? []).map((author) => studentOf(author, all, deadline)),
  );
  const claimed = new Set(classMarks.flatMap((studentMarks) => studentMarks.marks));
  const unclaimed = marks?.marks.filter((mark) => !claimed.has(mark) && isFilled(mark)) ?? [];

  const untimed = students.filter(({ holdReason }) => holdReason === LATE_UNTIMED);
  const remarks = new Map(untimed.map(({ submitter }) => [submitter.id, 'Canvas says LATE. Fill in "submitted".']));
  const warnings = marks === undefined ? [] : markWarnings(marks, classMarks, unclaimed);
  warnings.push(...found.warnings);
  if (untimed.length > 0) {
    warnings.push(
      `Canvas marks ${count(remarks.size, "submission")} LATE but gives no time, so nothing was taken off. ` +
        `Fill in "submitted" in the marks file for: ${untimed.map(showPerson).join("; ")}.`,
    );
  }
  const timed = submitters.some(({ submitted, markedLate }) => submitted !== undefined || markedLate !== undefined);
  if (deadline !== undefined && !timed && !marks?.marks.some(({ submitted }) => submitted)) {
    warnings.push(
      'These submissions carry no times, so none counts as late. The marks file takes them as "submitted".',
    );
  }
  const present = new Set(students.map(({ listed }) => listed));
  return {
    students,
    missing: (roster ?? []).filter((person) => !present.has(person)).map(showPerson),
    unmatched: students.filter(({ listed }) => roster !== undefined && listed === undefined).map(showPerson),
    expected: [...found.undecided, ...unclaimed.map(({ id }) => ({ ids: [id] }))],
    warnings,
    marksText: marks && updateMarks(marks, classMarks, remarks),
  };
}

/** Why the student's score can't go to the LMS yet. */
export function whyHeld({ grade: { score, state }, holdReason }: Student): string | undefined {
  return score === null ? "not graded" : (holdReason ?? (state === "pending" ? "waiting for a mark" : undefined));
}

export function studentOf(author: Author, all: StudentMarks, deadline: Deadline | undefined): Student {
  const { id, name, team, submitter } = author;
  const member = all.members.find((one) => one.id === id);
  const own = finalGrade(marksFor(all, member), submitter, deadline);
  if (team === undefined) return { ...author, ...own };
  const group = { name: team.name, submission: submitter.id };
  const inGroup = (grade: Grade): Grade => ({
    ...grade,
    group,
    notes: [`This is the work of the group ${team.name}.`, ...grade.notes],
  });
  const groupGrade = inGroup(finalGrade(marksFor(all), submitter, deadline).grade);
  return { ...author, ...own, grade: { ...inGroup(own.grade), id, name }, groupGrade };
}

function finalGrade(
  studentMarks: StudentMarks,
  submitter: Submitter,
  deadline: Deadline | undefined,
): Pick<Student, "grade" | "holdReason" | "isPenalised" | "flaggedMarks"> {
  const timing = timingOf(studentMarks);
  if (submitter.submitted !== undefined)
    timing.submitted ??= DateTime.fromISO(submitter.submitted, { zone: deadline?.zone });
  const marked = applyMarks(studentMarks);
  const timed = deadline === undefined ? marked : applyLateness(marked, deadline, timing);
  let grade = applyOverride(timed, studentMarks);
  const heldFor: Hold[] = studentMarks.flags.size > 0 ? ["flaggedMark"] : [];
  if (submitter.markedLate && (deadline === undefined || timing.submitted === undefined))
    grade = { ...grade, late: { percentOff: 0 } };
  if (submitter.markedLate && timing.submitted === undefined) {
    const note = "Canvas marks this submission LATE without saying by how much. Nothing was taken off for that.";
    grade = { ...grade, notes: [...grade.notes, note] };
    if (deadline !== undefined && !grade.overridden) heldFor.push("lateWithoutTime");
  }
  const [hold] = heldFor;
  return {
    grade: hold === undefined ? grade : { ...grade, heldFor },
    holdReason: hold && HOLD_REASONS[hold],
    isPenalised: (timed.score ?? 0) < (marked.score ?? 0),
    flaggedMarks: [...studentMarks.flags].map(
      ([{ row, check }, flag]) =>
        `Line ${row.line} of the marks file, for ${check === TOTAL ? "the total" : check}: ${flag}`,
    ),
  };
}

function markWarnings({ file }: MarksFile, classMarks: StudentMarks[], unclaimed: Mark[]): string[] {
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
