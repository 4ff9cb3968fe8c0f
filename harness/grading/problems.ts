import type { BuiltSubmission } from "../checks/built-submission.ts";
import { kindOf } from "../checks/judge.ts";
import type { Check } from "../model/check.ts";
import { keyOf } from "./cache.ts";

/** What is wrong with each check, by `keyOf` it. */
export type Problems = Record<string, string[]>;

/** Adds to `known` the problems of those checks that it lacks, and says whether there were any such checks. */
export async function addProblems(
  known: Problems,
  checks: Check[],
  reference: (check: Check) => Promise<BuiltSubmission>,
): Promise<boolean> {
  const due = checks.filter((check) => kindOf(check).problems !== undefined && known[keyOf(check)] === undefined);
  for (const check of due) {
    const found: string[] = [];
    for (const one of check.cases)
      found.push(...((await kindOf(check).problems?.(one, () => reference(check), check.cases)) ?? []));
    known[keyOf(check)] = [...new Set(found)];
  }
  return due.length > 0;
}

export function showProblems(known: Problems, checks: Check[]): string[] {
  return checks.flatMap((check) => (known[keyOf(check)] ?? []).map((problem) => `In ${check.id}, ${problem}`));
}
