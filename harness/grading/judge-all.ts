import { judge } from "../checks/judge.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, messageOf, ToolExhausted } from "../model/errors.ts";
import type { Verdict } from "../model/verdict.ts";
import type { OpenSubmission } from "./build.ts";

export interface Judged {
  verdict: Verdict;
  /** Whether another try could only give the same verdict. */
  cacheable: boolean;
}

/** Judges the checks. Whatever goes wrong on our side becomes an `error`, and costs no point. */
export async function judgeAll(checks: Check[], open: () => Promise<OpenSubmission>): Promise<Map<Check, Judged>> {
  if (checks.length === 0) return new Map();
  let built: OpenSubmission;
  try {
    built = await open();
  } catch (error) {
    const cacheable = error instanceof ToolExhausted;
    return new Map(checks.map((check) => [check, { verdict: errorVerdict(error), cacheable }]));
  }
  const judged = new Map<Check, Judged>();
  // With the hidden checks last, one process can serve them all.
  for (const check of checks.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
    const verdict = await judge(check, built.viewFor(check)).catch(errorVerdict);
    judged.set(check, { verdict, cacheable: verdict.status !== "error" });
  }
  return judged;
}

export function errorVerdict(error: unknown): Verdict {
  const message =
    error instanceof HarnessError ? error.message : `Not graded, because of a fault in labgrade: ${messageOf(error)}`;
  return { status: "error", message, cause: message };
}
