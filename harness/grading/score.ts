import type { Check } from "../model/check.ts";
import type { Adjustment, CheckResult, Grade } from "../model/grade.ts";
import type { Verdict } from "../model/verdict.ts";
import { isLost } from "../model/verdict.ts";

type Totals = Pick<Grade, "state" | "earned" | "adjustments" | "score" | "pendingPoints" | "maxScore">;

export function scoreCheck(check: Check, verdict: Verdict): CheckResult {
  const { id, name, part, extraCredit, gate, hidden, points: maxPoints } = check;
  const hint = verdict.obstacle === undefined ? check.hint : undefined;
  const share = round(maxPoints * (verdict.credit ?? 0));
  const points = { passed: maxPoints, failed: share, blocked: share, review: null, error: null }[verdict.status];
  return { id, name, part, kind: check.category, extraCredit, gate, hidden, points, maxPoints, hint, ...verdict };
}

/** The totals of these checks, with what a failed gate takes away. */
export function total(checks: CheckResult[]): Totals {
  const earned = sum(checks.map(({ points }) => points ?? 0));
  const has = (status: Verdict["status"]): boolean => checks.some((check) => check.status === status);
  const state = has("error") ? "error" : has("review") ? "pending" : "final";
  const gate = checks.find((check) => check.gate && isLost(check));
  const adjustments = gate === undefined ? [] : [{ reason: gateReason(gate), points: round(-earned) }];
  return {
    state,
    earned,
    adjustments,
    score: state === "error" ? null : sum([earned, ...adjustments.map(({ points }) => points)]),
    pendingPoints: sum(checks.filter(({ status }) => status === "review").map(({ maxPoints }) => maxPoints)),
    maxScore: sum(checks.filter(({ extraCredit }) => !extraCredit).map(({ maxPoints }) => maxPoints)),
  };
}

/** The grade with one more adjustment, such as lateness. */
export function adjust(grade: Grade, { reason, points }: Adjustment): Grade {
  return {
    ...grade,
    adjustments: [...grade.adjustments, { reason, points: round(points) }],
    score: grade.score === null ? null : sum([grade.score, round(points)]),
  };
}

function gateReason({ name, hidden }: CheckResult): string {
  return hidden ? "A hidden gate failed" : `Gate failed: ${name}`;
}

function sum(points: number[]): number {
  return round(points.reduce((total, value) => total + value, 0));
}

/** To the hundredths that gradebooks keep, and never to minus zero. */
export function round(points: number): number {
  return Math.round(points * 100) / 100 + 0;
}
