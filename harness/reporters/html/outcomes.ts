import type { CheckResult, Grade } from "../../model/grade.ts";

export interface Outcome {
  grade: Grade;
  check: CheckResult;
}

export type Outcomes = [Outcome, ...Outcome[]];

/** Every student's result of every check, gathered under a key. Those without one are left out. */
export function gather(grades: Grade[], keyOf: (check: CheckResult) => string | false): Outcomes[] {
  const groups = new Map<string, Outcomes>();
  for (const grade of grades) {
    for (const check of grade.checks) {
      const key = keyOf(check);
      if (key === false) continue;
      const group = groups.get(key);
      if (group === undefined) groups.set(key, [{ grade, check }]);
      else group.push({ grade, check });
    }
  }
  return [...groups.values()];
}
