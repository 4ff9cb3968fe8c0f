// What the server sends to the page. The page sends back `MarkChange`s.
import type { RubricItem } from "../model/check.ts";
import type { Adjustment } from "../model/grade.ts";
import type { MarkChange, RowKey, RowValues } from "../model/mark-change.ts";
import type { Status } from "../model/verdict.ts";

export interface View {
  title: string;
  author: string;
  file: string;
  warnings: string[];
  /** Everything that anyone must be marked on, in the spec's order. */
  items: { id: string; name: string }[];
  students: Listed[];
  student: StudentView;
}

export interface Saved {
  changes: MarkChange[];
  view: View;
}

/** One submission. The lists have the ids of its items. */
export interface Listed {
  id: string;
  name: string;
  todo: string[];
  done: string[];
  isFlagged?: boolean;
}

export interface StudentView {
  id: string;
  name: string;
  about: string;
  /** Changes with the student's code. */
  code: string;
  /** One for each member of a group, or else one with a blank `member`. */
  scores: Score[];
  checks: CheckView[];
  slots: Slot[];
}

export interface Score {
  member: string;
  name: string;
  score: number | null;
  maxScore: number;
  adjustments: Adjustment[];
  notes: string[];
  /** Why it can't go to the gradebook yet. */
  held?: string;
}

/** A check as it was before any mark. */
export interface CheckView {
  id: string;
  name: string;
  status: Status;
  points: number | null;
  max: number;
  /** It is worth no points, and is marked 1 or 0. */
  isPassOrFail: boolean;
  isManual: boolean;
  message: string;
  rubric: ItemView[];
  /** How many unmarked checks in the class are in review for the same cause, this one included. */
  alike: number;
}

export interface ItemView extends RubricItem {
  /** How many submissions have it. */
  uses: number;
  /** The rows of the marks file that define it. */
  rows: RowValues[];
  isDisputed: boolean;
}

/** The filled rows about one thing. `flags` and `points` have an entry for each row. */
export interface Slot {
  key: RowKey;
  rows: RowValues[];
  flags: (string | null)[];
  points: (number | null)[];
}

/** An unmarked check that can be settled with others. */
export interface Alike extends Pick<Slot, "key" | "rows"> {
  max: number;
}

/** What a student handed in, and what grading saw of it. */
export interface Work {
  source: FileView[];
  others: FileView[];
  /** The paths of the files that can't be shown. */
  unshown: string[];
  /** Escaped HTML, by the id of each check that has evidence. */
  evidence: Record<string, string>;
}

export interface FileView {
  /** What a comment on one of its lines calls it. */
  name: string;
  path: string;
  lines: Span[][];
  /** How many more lines it has. */
  cut: number;
}

export type Span = [text: string, kind?: "keyword" | "string" | "number" | "type" | "comment"];

/** One run of the student's program, as escaped HTML. It is blank if the lab has no program. */
export interface Transcript {
  html: string;
}
