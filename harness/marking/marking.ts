import type { Course } from "../course/course.ts";
import type { CollectedSubmission } from "../course/intake/collect-class.ts";
import { type NamedClass, nameClass } from "../course/marks/final-grades.ts";
import { codeOf, maxOf, type StudentMarks } from "../course/marks/marking.ts";
import type { MarksFile } from "../course/marks/read.ts";
import { restoredWarnings } from "../course/marks/save.ts";
import { showKey } from "../course/marks/sheet.ts";
import { MarksStore } from "../course/marks/store.ts";
import { sourceIn } from "../course/publish/publish.ts";
import { isInShard, type Shard } from "../course/shards.ts";
import { Grader } from "../grading/grader.ts";
import { hashOf } from "../grading/hash.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { languageOf } from "../languages/index.ts";
import { InputError } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import type { MarkChange } from "../model/mark-change.ts";
import { TOTAL } from "../model/mark-rows.ts";
import type { Alike, Transcript, View, Work } from "./api.ts";
import { ClassState } from "./class-state.ts";
import { type Mask, maskOf } from "./hide-names.ts";
import { plan } from "./plan.ts";
import { checksOf, scoresOf, slotsOf } from "./student-view.ts";
import { evidenceHtml, workOf } from "./work.ts";

interface MarkingOptions {
  /** The marks file. */
  marks: string;
  author: string;
  shard?: Shard;
  toolchains: Toolchains;
  /** What grading warned of. */
  warnings: string[];
}

/** Which student the page shows, and whether it hides names. Without an id, it is the first who waits. */
export interface Asked {
  id?: string;
  hidesNames: boolean;
}

/** A graded class and its marks file, as the page reads and changes them. */
export class Marking {
  readonly #course: Course;
  readonly #options: MarkingOptions;
  readonly #store: MarksStore;
  readonly #class: NamedClass;
  readonly #submissions: Map<string, CollectedSubmission>;
  readonly #sourceOf: ReturnType<typeof sourceIn>;
  /** The ids of the submissions that are shown, and their numbers in an order that says nothing of who they are. */
  readonly #ids: string[];
  readonly #numbers: Map<string, number>;
  #state?: ClassState;

  constructor(course: Course, grades: Grade[], options: MarkingOptions) {
    const { lab, collection, roster, gradebook } = course;
    const { shard } = options;
    this.#course = course;
    this.#options = options;
    this.#store = new MarksStore(options.marks, lab);
    this.#class = nameClass(grades, { submitters: collection.submissions, roster, gradebook: gradebook?.people });
    this.#submissions = new Map(collection.submissions.map((one) => [one.id, one]));
    this.#sourceOf = sourceIn(course);
    this.#ids = grades.map(({ id }) => id).filter((id) => shard === undefined || isInShard(id, shard));
    if (this.#ids.length === 0) throw new InputError("--shard: nobody is in this part of the class.");
    const shuffled = this.#ids.map((id) => `${hashOf([lab.id, id])} ${id}`).sort();
    this.#numbers = new Map(shuffled.map((text, at) => [text.slice(text.indexOf(" ") + 1), at + 1]));
  }

  view({ id, hidesNames }: Asked): View {
    const { lab } = this.#course;
    const state = this.#stateOf(this.#store.read());
    const shown = this.#shown(state, hidesNames);
    const nameOf = ({ id, name }: Grade): string => (hidesNames ? `Student ${this.#numbers.get(id)}` : (name ?? id));
    const students = shown.map((one) => ({ id: one.grade.id, name: nameOf(one.grade), ...state.progressOf(one) }));
    const used = new Set(students.flatMap(({ todo, done }) => [...todo, ...done]));
    const names = new Map(lab.variants.flatMap(({ checks }) => checks.map((check) => [check.id, check.name])));
    const student =
      shown.find(({ grade }) => grade.id === id) ??
      shown.find((one) => state.progressOf(one).todo.length > 0) ??
      (shown[0] as StudentMarks);
    const { grade } = student;
    const mask = hidesNames ? this.#maskOf(grade.id, true) : undefined;
    const about = [
      !hidesNames && nameOf(grade) !== grade.id && grade.id,
      grade.language && languageOf(grade.language).title,
    ];
    return {
      title: lab.title,
      author: this.#options.author,
      file: this.#store.file,
      warnings: restoredWarnings(state.file),
      items: [...names, [TOTAL, "Total and lateness"] as const].flatMap(([id, name]) =>
        used.has(id) ? { id, name } : [],
      ),
      students,
      student: {
        id: grade.id,
        name: nameOf(grade),
        about: about.filter(Boolean).join(" · "),
        code: codeOf(grade),
        scores: scoresOf(student, this.#class.authorsOf.get(grade.id) ?? [], lab.deadline, mask),
        checks: checksOf(student, state, shown, mask),
        slots: slotsOf(student, state),
      },
    };
  }

  async work({ id = "", hidesNames }: Asked): Promise<Work> {
    const { grade, submission } = this.#find(id);
    return workOf(grade, submission, await this.#sourceOf(id), this.#maskOf(id, hidesNames));
  }

  async transcript({ id = "", hidesNames }: Asked): Promise<Transcript> {
    const grader = new Grader(this.#course.lab, { toolchains: this.#options.toolchains });
    try {
      const transcript = await grader.transcript(await this.#find(id).submission.open());
      return { html: transcript === undefined ? "" : evidenceHtml({ transcript }, this.#maskOf(id, hidesNames)) };
    } finally {
      await grader.close();
    }
  }

  alike(id: string, checkId: string): Alike[] {
    const state = this.#stateOf(this.#store.read());
    const wanted = this.#find(id).grade.checks.find((check) => check.id === checkId);
    return (wanted === undefined ? [] : state.alike(wanted, this.#shown(state, false))).map(({ student, check }) => {
      const key = { id: student.grade.id, member: "", check: check.id, item: "" };
      return { key, rows: state.filled(state.marksByKey(student).get(showKey(key))), max: maxOf(check) };
    });
  }

  /** Returns the changes as they were saved. */
  async save(asked: MarkChange[]): Promise<MarkChange[]> {
    let saved: MarkChange[] = [];
    await this.#store.change((file) => {
      const planned = plan(this.#stateOf(file), asked, this.#options.author);
      saved = planned.saved;
      return planned.changes;
    });
    return saved;
  }

  get warnings(): string[] {
    return this.#options.warnings;
  }

  #stateOf(file: MarksFile): ClassState {
    if (this.#state?.file !== file)
      this.#state = new ClassState(file, this.#class, this.#course.lab.deadline, this.#state);
    return this.#state;
  }

  #shown({ byId }: ClassState, hidesNames: boolean): StudentMarks[] {
    return (hidesNames ? [...this.#numbers.keys()] : this.#ids).flatMap((id) => byId.get(id) ?? []);
  }

  #find(id: string): { grade: Grade; submission: CollectedSubmission } {
    const [grade, submission] = [this.#class.named.find((one) => one.id === id), this.#submissions.get(id)];
    if (grade === undefined || submission === undefined) throw new InputError(`No submission has the id "${id}".`);
    return { grade, submission };
  }

  #maskOf(id: string, hidesNames: boolean): Mask {
    const authors = this.#class.authorsOf.get(id) ?? [];
    const groups = authors.flatMap(({ team }) => (team === undefined ? [] : { ids: [team.name], name: "" }));
    return maskOf(hidesNames ? [...authors, ...groups] : []);
  }
}
