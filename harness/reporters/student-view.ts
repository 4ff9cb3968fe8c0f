import type { CheckResult, Grade } from "../model/grade.ts";

/** All that a student may see of a grade. Until it is released, a hidden check shows only its outcome and points. */
export function studentView(grade: Grade, released: boolean): Grade {
  let count = 0;
  return {
    ...grade,
    checks: grade.checks.map((check) => (check.hidden && !released ? conceal(check, ++count) : check)),
  };
}

function conceal({ kind, status, extraCredit, gate, points, maxPoints }: CheckResult, number: number): CheckResult {
  const message = status === "passed" ? "" : "The details of this check are hidden.";
  return {
    id: `hidden-${number}`,
    name: `Hidden check ${number}`,
    kind,
    status,
    extraCredit,
    gate,
    hidden: true,
    points,
    maxPoints,
    message,
  };
}
