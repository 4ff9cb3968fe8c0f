import type { CheckResult } from "../model/grade.ts";

/** Groups the checks that didn't pass by their cause, so that feedback can explain it once, under the first. */
export function byCause<T extends CheckResult>(checks: T[]): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const check of checks.filter(({ status }) => status !== "passed")) {
    const key =
      check.cause === undefined ? check : `${check.status === "blocked" ? "failed" : check.status} ${check.cause}`;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [check]);
    else group.push(check);
  }
  return [...groups.values()];
}
