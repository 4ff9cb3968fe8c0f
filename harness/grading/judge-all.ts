import { judge } from "../checks/judge.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, messageOf } from "../model/errors.ts";
import type { Verdict } from "../model/verdict.ts";
import type { OpenSubmission } from "./build.ts";

export interface Judged {
  verdict: Verdict;
  /** Whether another try could only give the same verdict. */
  cacheable: boolean;
}

const CUT_SHORT = " Since three earlier runs timed out, this one had a quarter of the usual time.";

/** Judges the checks in order. Whatever goes wrong on our side becomes an `error`, and costs no point. */
export async function judgeAll(checks: Check[], open: () => Promise<OpenSubmission>): Promise<Map<Check, Judged>> {
  let built: OpenSubmission;
  try {
    built = await open();
  } catch (error) {
    return new Map(checks.map((check) => [check, { verdict: errorVerdict(error), cacheable: false }]));
  }
  const judged = new Map<Check, Judged>();
  for (const check of checks) {
    const before = built.unconfirmedTimeouts();
    const verdict = await judge(check, built).catch(errorVerdict);
    const after = built.unconfirmedTimeouts();
    const cacheable = verdict.status !== "error" && (after === 0 || verdict.status === "passed");
    const isCutShort = after > before && verdict.status === "failed";
    judged.set(check, {
      verdict: isCutShort ? { ...verdict, message: verdict.message + CUT_SHORT } : verdict,
      cacheable,
    });
  }
  await built.close();
  return judged;
}

export function errorVerdict(error: unknown): Verdict {
  const message =
    error instanceof HarnessError ? error.message : `Not graded, because of a fault in labgrade: ${messageOf(error)}`;
  return { status: "error", message, cause: message };
}
