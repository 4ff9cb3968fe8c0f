import type { CheckCategory } from "./check.ts";
import type { Language } from "./source.ts";
import type { Verdict } from "./verdict.ts";

/** The contents of `results.json`. */
export interface Results {
  formatVersion: 1;
  lab: string;
  title: string;
  isolation: IsolationLevel;
  /** The versions of labgrade and of the tools that it used. */
  tools: Record<string, string>;
  submissions: Grade[];
}

export type IsolationLevel = "full" | "limited";

export interface Grade {
  id: string;
  /** The student's name, where a download or a roster gives it. */
  name?: string;
  /** Where the submission is shared: the group's name, and the submission's id in the download and the marks file. */
  group?: { name: string; submission: string };
  language: Language | null;
  state: "final" | "pending" | "error";
  earned: number;
  adjustments: Adjustment[];
  score: number | null;
  pendingPoints: number;
  maxScore: number;
  /** A hash of the student's source, to tell when it has changed. */
  fingerprint: string;
  /** Repairs, and whatever else the student should know, a sentence each. */
  notes: string[];
  /** What staff wrote to the student about the whole submission. */
  comment?: string;
  lineComments?: LineComment[];
  checks: CheckResult[];
  withheld?: Withheld;
  /** Present if the work was late, even where nothing is taken off for that. */
  late?: { percentOff: number };
  /** Whether staff have set the score, so that no mark changes it. */
  overridden?: boolean;
  /** What keeps the score out of the gradebook, whatever the state. */
  heldFor?: Hold[];
}

export type Hold = "flaggedMark" | "lateWithoutTime";

/** The hidden checks that a handout leaves out. They are in none of a grade's totals. */
export interface Withheld {
  checks: number;
  points: number;
}

export interface Adjustment {
  reason: string;
  points: number;
}

export interface CheckResult extends Verdict {
  id: string;
  name: string;
  part?: string;
  hint?: string;
  kind: CheckCategory;
  extraCredit: boolean;
  gate: boolean;
  hidden: boolean;
  points: number | null;
  maxPoints: number;
  /** What staff wrote to the student about this check. */
  comment?: string;
  /** The rubric items that staff applied. */
  deductions?: Deduction[];
}

export interface Deduction {
  id: string;
  comment: string;
  /** Absent where staff typed the check's points instead. */
  deduct?: number;
}

/** What staff wrote about one line of a file that was handed in. */
export interface LineComment {
  /** A `SourceFile.name`, or the path of any other file. */
  file: string;
  line: number;
  comment: string;
}
