import type { Row } from "../course/csv/rows.ts";
import { indexBy } from "../course/lists.ts";
import { cellReader } from "../course/marks/columns.ts";
import { type NamedClass, studentOf } from "../course/marks/final-grades.ts";
import { checkOf, isFilled, marksByStudent, marksFor, pointsOf, type StudentMarks } from "../course/marks/marking.ts";
import type { Mark, MarksFile } from "../course/marks/read.ts";
import { showKey, valuesOf } from "../course/marks/sheet.ts";
import type { CheckResult } from "../model/grade.ts";
import type { Deadline } from "../model/lab.ts";
import type { RowKey, RowValues } from "../model/mark-change.ts";
import { isBlank, TOTAL } from "../model/mark-rows.ts";
import type { Listed } from "./api.ts";

/** What a student is still to be marked on, and what is done. */
type Progress = Pick<Listed, "todo" | "done" | "isFlagged">;

// Students make the same mistake on different lines, so the `:24` of `Die.java:24` is ignored in grouping.
const LINE_NUMBER = /(?<=\.[a-z]{1,4}):\d+/g;

/** The class under one version of the marks file. */
export class ClassState {
  readonly file: MarksFile;
  readonly byId: Map<string, StudentMarks>;
  readonly #class: NamedClass;
  readonly #deadline?: Deadline;
  readonly #progress: WeakMap<StudentMarks, Progress>;
  readonly valuesOf: (row: Row) => RowValues;

  constructor(file: MarksFile, named: NamedClass, deadline: Deadline | undefined, earlier?: ClassState) {
    this.file = file;
    this.#class = named;
    this.#deadline = deadline;
    this.#progress = earlier === undefined ? new WeakMap() : earlier.#progress;
    this.byId = new Map(
      marksByStudent(named.named, file, named.groups, earlier?.byId).map((one) => [one.grade.id, one]),
    );
    const text = file.table === undefined ? () => "" : cellReader(file.table);
    this.valuesOf = (row) => valuesOf(row, text);
  }

  /** A row may name its submission or its check in several ways. This is the one way that the page uses. */
  keyOf(mark: Mark, { grade, memberOf }: StudentMarks): RowKey {
    const member = memberOf.has(mark) ? (memberOf.get(mark)?.id ?? mark.member ?? "") : "";
    return { id: grade.id, member, check: checkOf(mark, grade)?.id ?? mark.check, item: "" };
  }

  /** A student's rows, filled or not, by `showKey`. */
  marksByKey(student: StudentMarks): Map<string, Mark[]> {
    return indexBy(student.marks, (mark) => [showKey(this.keyOf(mark, student))]);
  }

  filled(rows: { row: Row }[] = []): RowValues[] {
    return rows.map(({ row }) => this.valuesOf(row)).filter((values) => !isBlank(values));
  }

  progressOf(student: StudentMarks): Progress {
    const progress = this.#progress.get(student) ?? this.#findProgress(student);
    this.#progress.set(student, progress);
    return progress;
  }

  /** The unmarked checks of these students that are in review for the same cause as this one. */
  alike(check: CheckResult, students: StudentMarks[]): { student: StudentMarks; check: CheckResult }[] {
    const cause = causeOf(check);
    if (cause === undefined) return [];
    return students.flatMap((student) =>
      student.grade.checks
        .filter((other) => causeOf(other) === cause && this.progressOf(student).todo.includes(other.id))
        .filter((other) => ![...student.flags.keys()].some((mark) => checkOf(mark, student.grade) === other))
        .map((other) => ({ student, check: other })),
    );
  }

  #findProgress(student: StudentMarks): Progress {
    const { grade, members, flags } = student;
    const flagged = new Set([...flags.keys()].map((mark) => checkOf(mark, grade)?.id ?? TOTAL));
    const everyone = members.length === 0 ? [student] : members.map((member) => marksFor(student, member));
    const isMarked = (check: CheckResult): boolean =>
      everyone.every(({ marks }) =>
        marks.some((mark) => pointsOf(mark, student) !== undefined && checkOf(mark, grade) === check),
      );
    const progress: Progress = { todo: [], done: [], isFlagged: flags.size > 0 || undefined };
    for (const check of grade.checks) {
      if (flagged.has(check.id)) progress.todo.push(check.id);
      else if (check.status === "review") progress[isMarked(check) ? "done" : "todo"].push(check.id);
    }
    const authors = this.#class.authorsOf.get(grade.id) ?? [];
    const needsTotal =
      grade.state === "error" || (this.#deadline && authors.some(({ submitter }) => submitter.markedLate));
    if (flagged.has(TOTAL)) progress.todo.push(TOTAL);
    else if (needsTotal) {
      const unflagged = {
        ...student,
        marks: student.marks.filter((mark) => isFilled(mark) && !flags.has(mark)),
        flags: new Map(),
      };
      const finals = authors.map((author) => studentOf(author, unflagged, this.#deadline));
      const isOpen = finals.some((final) => final.holdReason !== undefined || final.grade.score === null);
      progress[isOpen ? "todo" : "done"].push(TOTAL);
    }
    return progress;
  }
}

/** A manual item has no cause, since each needs its own look. */
function causeOf({ status, kind, cause, id, message }: CheckResult): string | undefined {
  if (status !== "review" || kind === "manual") return undefined;
  return (cause ?? `${id}\n${message}`).replace(LINE_NUMBER, "");
}
