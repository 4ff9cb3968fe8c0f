import { randomBytes } from "node:crypto";
import { InputError } from "../../model/errors.ts";
import type { MarkChange } from "../../model/mark-change.ts";
import { emptyTable } from "./columns.ts";
import { historySize, withRevision } from "./history.ts";
import { isUnchanged, withLock } from "./lock.ts";
import { type MarkedLab, type MarksFile, marksIn, readMarks } from "./read.ts";
import { saveTable } from "./save.ts";
import { Sheet } from "./sheet.ts";

const MOST_TRIES = 5;

/** A marks file that others may be changing too. It is parsed again only when they have. */
export class MarksStore {
  readonly file: string;
  readonly #lab: MarkedLab;
  #last?: { marks: MarksFile; historySize: number };

  constructor(file: string, lab: MarkedLab) {
    this.file = file;
    this.#lab = lab;
  }

  /** Gives the same object for as long as the file is the same. */
  read(): MarksFile {
    const size = historySize(this.file);
    if (this.#last?.historySize !== size || !isUnchanged(this.#last.marks))
      this.#last = { marks: readMarks(this.file, this.#lab), historySize: size };
    return this.#last.marks;
  }

  /**
   * Saves the changes that `plan` makes of the latest file, all or none, and returns them. It also saves any rows
   * that had to be restored.
   */
  change(plan: (marks: MarksFile) => MarkChange[]): Promise<MarkChange[]> {
    return withLock(this.file, () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const marks = this.read();
        const changes = plan(marks);
        if (changes.length === 0 && marks.restored === undefined) return [];
        const saved = this.#save(marks, changes);
        if (saved !== undefined) return saved;
      }
      throw new InputError(`${this.file} keeps being changed by another program, so nothing was saved.`);
    });
  }

  #save(old: MarksFile, planned: MarkChange[]): MarkChange[] | undefined {
    const lab = this.#lab.id;
    const sheet = new Sheet(old.table ?? emptyTable(this.file), lab);
    const changes = planned.map(({ key, after }) => {
      const before = sheet.get(key);
      sheet.set(key, after);
      return { key, before, after: sheet.get(key) };
    });
    const code = `r${randomBytes(5).toString("hex")}`;
    if (changes.length > 0) sheet.setRevision(code);
    const table = sheet.toTable();
    // Reading the new rows refuses a value that would make the file unreadable.
    const marks = marksIn(table, this.#lab, old);
    // A spreadsheet takes no lock.
    if (!isUnchanged(old)) return undefined;
    const revision = { lab, code, time: new Date().toISOString(), changes };
    const saved = changes.length > 0 ? withRevision(this.file, revision, () => saveTable(table)) : saveTable(table);
    this.#last = { marks: { ...marks, table: saved }, historySize: historySize(this.file) };
    return changes;
  }
}
