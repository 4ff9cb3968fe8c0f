import { InputError } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import { testNameOf } from "./gradescope.ts";
import { studentView } from "./student-view.ts";
import { isGated } from "./wording.ts";

/** Classroom 50 takes only whole numbers, so a lab with fractional points is scored in tenths or hundredths. */
export function scaleOf(points: number[]): number {
  return [1, 10].find((scale) => points.every((value) => Math.round(value * 100 * scale) % 100 === 0)) ?? 100;
}

/** Classroom 50's `result.json`, for a grade that has a score. Its runner's variables say whose work it is. */
export function classroom50Json(full: Grade, variables: Record<string, string | undefined>, now: Date): string {
  const need = (...names: string[]): string => {
    const value = names.map((name) => variables[name]).find(Boolean);
    if (value === undefined) throw new InputError(`${names[0]} is not set. Classroom 50's runner should set it.`);
    return value;
  };
  const grade = studentView(full, false);
  const scale = scaleOf(grade.checks.map(({ maxPoints }) => maxPoints));
  // Rounding down keeps partial credit from ever showing as full credit.
  const whole = (points: number | null): number => Math.floor(Math.round((points ?? 0) * 100 * scale) / 100);
  const tests = grade.checks
    // One test that didn't pass marks the commit as failed, and unearned extra credit is no failure.
    .filter(({ extraCredit, status }) => !extraCredit || status === "passed")
    .map((check) => {
      const { status, points, maxPoints, extraCredit } = check;
      return {
        "test-name": testNameOf(check),
        passed: status === "passed",
        score: extraCredit || isGated(grade) ? 0 : whole(points),
        "max-score": extraCredit ? 0 : whole(maxPoints),
      };
    });
  const result = {
    schema: "classroom50/result/v1",
    classroom: need("CLASSROOM"),
    assignment: need("ASSIGNMENT"),
    assignment_type: need("ASSIGNMENT_TYPE"),
    owner: need("OWNER", "USERNAME"),
    submission: need("SUBMISSION_TAG"),
    commit: need("COMMIT_URL"),
    release: need("RELEASE_URL"),
    review: need("REVIEW_URL", "COMMIT_URL"),
    datetime: now.toISOString().replace(/\.\d+/, ""),
    score: whole(Math.min(grade.score ?? 0, grade.maxScore)),
    "max-score": whole(grade.maxScore),
    tests,
  };
  return `${JSON.stringify(result, null, 2)}\n`;
}
