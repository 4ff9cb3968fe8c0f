import { DateTime } from "luxon";
import type { Grade } from "../model/grade.ts";
import type { Deadline } from "../model/lab.ts";
import { count } from "../model/text.ts";
import type { Sender } from "./downloads/attempt.ts";
import { applyLateness } from "./lateness.ts";
import { applyMarks, applyOverride, timingOf } from "./marks/apply.ts";
import { type Marking, markingsOf } from "./marks/marking.ts";
import { type MarksFile, TOTAL } from "./marks/read.ts";
import { updateMarks } from "./marks/update.ts";
import { match } from "./match.ts";
import { type Person, showPerson } from "./roster.ts";

/** What is known of a class apart from its code. */
export interface Records {
  senders: Sender[];
  deadline?: Deadline;
  roster?: Person[];
  marks?: MarksFile;
}

export interface Student extends Person {
  grade: Grade;
  /** Why the score shouldn't be uploaded yet, even if no check is waiting. */
  doubt?: string;
}

export interface Settled {
  students: Student[];
  /** Those on the roster who handed in nothing, and the submissions of those who aren't on it. */
  missing: string[];
  unmatched: string[];
  warnings: string[];
  /** The marks file's new text, where it needs one. */
  marksText?: string;
}

const LATE_UNTIMED = "marked LATE, with no time";

/** Turns the harness's grades into the course's: with names, marks, lateness and overrides. */
export function settle(grades: Grade[], { senders, deadline, roster, marks }: Records): Settled {
  const senderOf = new Map(senders.map((sender) => [sender.id, sender]));
  const people = grades.map((grade) => {
    const sender = senderOf.get(grade.id) ?? { id: grade.id };
    return { grade, sender, name: sender.name, ids: [grade.id, ...(sender.email ? [sender.email] : [])] };
  });
  const listed = match(people, roster ?? []);
  const named = people.map((person) => ({ ...person.grade, name: listed.get(person)?.name ?? person.name }));
  const markings = markingsOf(named, marks?.marks ?? []);
  const students = people.flatMap((person, at): Student[] => {
    const marking = markings[at];
    const ids = [...person.ids, ...(listed.get(person)?.ids ?? [])];
    return marking ? [{ ids, name: marking.grade.name, ...settleOne(marking, person.sender, deadline) }] : [];
  });

  const untimed = students.filter(({ doubt }) => doubt === LATE_UNTIMED);
  const remarks = new Map(untimed.map(({ grade }) => [grade.id, 'Canvas says LATE. Fill in "submitted".']));
  const warnings = marks === undefined ? [] : markWarnings(marks, markings);
  if (untimed.length > 0) {
    warnings.push(
      `Canvas marks ${count(untimed.length, "submission")} LATE but gives no time, so nothing was taken off. ` +
        `Fill in "submitted" in the marks file for: ${untimed.map(showPerson).join("; ")}.`,
    );
  }
  const timed = senders.some(({ submitted, markedLate }) => submitted !== undefined || markedLate !== undefined);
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
    marksText: marks && updateMarks(marks, markings, remarks),
  };
}

function settleOne(marking: Marking, sender: Sender, deadline: Deadline | undefined): Pick<Student, "grade" | "doubt"> {
  const timing = timingOf(marking);
  if (sender.submitted !== undefined) timing.submitted ??= DateTime.fromISO(sender.submitted, { zone: deadline?.zone });
  const marked = applyMarks(marking);
  const timed = deadline === undefined ? marked : applyLateness(marked, deadline, timing);
  let grade = applyOverride(timed, marking);
  let doubt = marking.flags.size > 0 ? "a mark is flagged" : undefined;
  if (sender.markedLate && timing.submitted === undefined) {
    const note = "Canvas marks this submission LATE without saying by how much. Nothing was taken off for that.";
    grade = { ...grade, notes: [...grade.notes, note] };
    const overridden = grade.adjustments.length > timed.adjustments.length;
    if (deadline !== undefined && !overridden) doubt ??= LATE_UNTIMED;
  }
  return { grade, doubt };
}

function markWarnings({ file, marks }: MarksFile, markings: Marking[]): string[] {
  const claimed = new Set(markings.flatMap((marking) => marking.marks));
  const strays = marks.filter(
    (mark) => !claimed.has(mark) && (mark.points !== undefined || mark.extension || mark.submitted || mark.comment),
  );
  return [
    ...markings.flatMap(({ grade: { id, name }, flags }) =>
      [...flags].map(([{ row, check }, flag]) => {
        const subject = check === TOTAL ? "the total" : check;
        return `${file}:${row.line}: not counted, for ${subject} of ${showPerson({ ids: [id], name })}. ${flag}`;
      }),
    ),
    ...strays.map(({ row, id }) => `${file}:${row.line}: no submission has the id "${id}". The row is kept.`),
  ];
}
