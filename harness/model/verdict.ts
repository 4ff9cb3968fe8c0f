import type { Finding } from "./source.ts";

export type Status = "passed" | "failed" | "blocked" | "review" | "error";

/** What a check found, apart from what that is worth. */
export interface Verdict {
  status: Status;
  /** What was tried, what was expected and what happened. Empty for a pass. It may quote the student's text. */
  message: string;
  /** The same for checks that fail for one reason, so that feedback can give it once. */
  cause?: string;
  /** What kept the check from the thing that it is about, such as a crash. The check's own hint is then no help. */
  obstacle?: string;
  evidence?: Evidence;
  /** The result of each case, where they were all judged. */
  cases?: CaseResult[];
  /** The share of the points that it earns, from 0 to 1. Without this, a pass earns all and anything else none. */
  credit?: number;
  /** Its run was stopped at the limit on time or memory. Only a case's verdict says so, and never a check's. */
  exhausted?: boolean;
}

/** One row of `each`, or one test of a suite. */
export interface CaseResult {
  name: string;
  status: Status;
  message: string;
}

/** All of it may hold the student's own text, unescaped. */
export interface Evidence {
  /** The steps up to the one at fault, in the student's language. */
  steps?: string[];
  /** The dice of the run: `d6: 6 5 2`. */
  dice?: string;
  transcript?: { by: "program" | "user"; text: string }[];
  /** The files that the run was given. Those that matter most have the start of their text. */
  files?: { name: string; text?: string }[];
  /** Two texts to be shown as a diff. `file` names the file that the run wrote, where they are of one. */
  diff?: { expected: string; actual: string; file?: string };
  findings?: AdvisedFinding[];
  /** The student's method that gave the wrong result, and then the others that the steps may have run. */
  methods?: string[];
  /** The messages of the check's other cases that didn't pass. */
  otherCases?: string[];
  /** For a person who marks by hand. */
  facts?: { label: string; text: string }[];
}

export interface AdvisedFinding extends Finding {
  /** What to do about it. */
  advice?: string;
}

export const PASSED: Verdict = { status: "passed", message: "" };

/** Whether the student's work cost the check its points. Review and error are nobody's failure. */
export function isLost({ status }: Verdict): boolean {
  return status === "failed" || status === "blocked";
}
