// This file alone decides what a student may see. Feedback is made only from the types that it returns.
import type { CheckResult, Grade } from "../model/grade.ts";

/** A check's result, with nothing in it that its student may not see. */
export interface StudentCheck extends CheckResult {
  /** Whether its details were taken out, because it is hidden and not yet released. */
  concealed: boolean;
}

export interface StudentGrade extends Grade {
  checks: StudentCheck[];
}

/** The input of every format for CI, any of which students may read. */
export interface Report {
  /** The lab's title. */
  title: string;
  grades: Grade[];
  /** Whether the details of hidden checks may be shown. */
  released: boolean;
}

/** A grade for a service that keeps part of it back until the instructor releases it. */
export interface SplitView {
  /** The whole grade. It is for after release, unless `afterRelease` is empty. */
  grade: StudentGrade;
  now: StudentCheck[];
  afterRelease: StudentCheck[];
}

/** All that a student may see of a grade. Until it is released, a hidden check shows only its status and points. */
export function studentView(grade: Grade, released: boolean): StudentGrade {
  let count = 0;
  return {
    ...grade,
    checks: grade.checks.map((check) => (check.hidden && !released ? conceal(check, ++count) : reveal(check))),
  };
}

export function studentViews({ grades, released }: Report): StudentGrade[] {
  return grades.map((grade) => studentView(grade, released));
}

export function splitView(full: Grade): SplitView {
  const grade = studentView(full, true);
  return { grade, now: publicChecks(grade.checks), afterRelease: grade.checks.filter(({ hidden }) => hidden) };
}

/** The checks that may be named to a student before release. */
export function publicChecks<T extends { hidden: boolean }>(checks: T[]): T[] {
  return checks.filter(({ hidden }) => !hidden);
}

/** The facts in a check's evidence are for the person who marks it. */
function reveal(check: CheckResult): StudentCheck {
  return { ...check, evidence: check.evidence && { ...check.evidence, facts: undefined }, concealed: false };
}

function conceal({ kind, status, extraCredit, gate, points, maxPoints }: CheckResult, number: number): StudentCheck {
  const message = status === "passed" ? "" : "The details of this check are hidden.";
  return {
    id: `hidden-${number}`,
    name: `Hidden check ${number}`,
    kind,
    status,
    extraCredit,
    gate,
    hidden: true,
    concealed: true,
    points,
    maxPoints,
    message,
  };
}
