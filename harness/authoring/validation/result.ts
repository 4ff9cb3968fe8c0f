import { NO_REFERENCE_ANSWER } from "../../checks/shared/trials.ts";
import type { Grader } from "../../grading/grader.ts";
import type { Toolchains } from "../../grading/toolchains.ts";
import { HarnessError } from "../../model/errors.ts";
import type { Grade } from "../../model/grade.ts";
import type { Lab } from "../../model/lab.ts";
import type { Submission } from "../../model/submission.ts";

/** One line of what `validate` reports. */
export interface ValidationResult {
  /** `failed` is a fault of the lab, and `error` one of the harness. A `tally` only sums up or informs. */
  status: "passed" | "failed" | "error" | "tally";
  text: string;
  details?: string[];
  diff?: { before: string; after: string };
}

/** What every part of a validation works with. */
export interface ValidationContext {
  lab: Lab;
  toolchains: Toolchains;
  grader: Grader;
  jobs: number;
  progress(label: string, total: number): { step(): void; end(): void };
}

export function passed(text: string, details?: string[]): ValidationResult {
  return { status: "passed", text, details };
}

export function failed(text: string, details?: string[]): ValidationResult {
  return { status: "failed", text, details };
}

/** Turns a fault of the harness into a result, so that a missing JDK doesn't hide what is known of TypeScript. */
export async function attempt(validateOne: () => Promise<ValidationResult[]>): Promise<ValidationResult[]> {
  try {
    return await validateOne();
  } catch (error) {
    if (error instanceof HarnessError) return [{ status: "error", text: error.message }];
    throw error;
  }
}

/** A grade without its manual items. One that the harness couldn't finish proves nothing, so it throws. */
export async function gradeOf(submission: Submission, { grader }: ValidationContext): Promise<Grade> {
  const grade = await grader.grade(submission, ({ category }) => category !== "manual");
  // A reference that gives no answer is a problem of the lab, so it is reported and not thrown.
  const broken = grade.checks.find(
    ({ status, message }) => status === "error" && !message.startsWith(NO_REFERENCE_ANSWER),
  );
  if (broken !== undefined) throw new HarnessError(broken.message);
  return grade;
}
