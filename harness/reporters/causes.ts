import type { CheckResult } from "../model/grade.ts";

/** The checks that didn't pass, grouped so that each cause is told once. The first of a group tells it. */
export function byCause(checks: CheckResult[]): [CheckResult, ...CheckResult[]][] {
  const groups = new Map<unknown, [CheckResult, ...CheckResult[]]>();
  for (const check of checks.filter(({ status }) => status !== "passed")) {
    const key =
      check.cause === undefined ? check : `${check.status === "blocked" ? "failed" : check.status} ${check.cause}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [check]);
    else group.push(check);
  }
  return [...groups.values()];
}
