import { judge } from "../checks/index.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, messageOf } from "../model/errors.ts";
import type { Verdict } from "../model/verdict.ts";
import type { OpenSubmission } from "./toolchains.ts";

export interface Examined {
  verdict: Verdict;
  /** Whether another try could only give the same, so that it may be cached. */
  lasting: boolean;
}

const CUT_SHORT = " Since three earlier runs timed out, this one had a quarter of the usual time.";

/** Judges the checks in order. Whatever goes wrong on our side becomes an `error`, and costs no point. */
export async function examine(checks: Check[], open: () => Promise<OpenSubmission>): Promise<Map<Check, Examined>> {
  let built: OpenSubmission;
  try {
    built = await open();
  } catch (error) {
    return new Map(checks.map((check) => [check, { verdict: errorVerdict(error), lasting: false }]));
  }
  const examined = new Map<Check, Examined>();
  for (const check of checks) {
    const before = built.unconfirmedTimeouts();
    const verdict = await judge(check, built).catch(errorVerdict);
    const after = built.unconfirmedTimeouts();
    const lasting = verdict.status !== "error" && (after === 0 || verdict.status === "passed");
    const isCutShort = after > before && verdict.status === "failed";
    examined.set(check, {
      verdict: isCutShort ? { ...verdict, message: verdict.message + CUT_SHORT } : verdict,
      lasting,
    });
  }
  await built.close();
  return examined;
}

export function errorVerdict(error: unknown): Verdict {
  const message =
    error instanceof HarnessError ? error.message : `Not graded, because of a fault in labgrade: ${messageOf(error)}`;
  return { status: "error", message, cause: message };
}
