import { round } from "../../grading/score.ts";
import type { CheckResult, Grade } from "../../model/grade.ts";
import { compareText } from "../lists.ts";

/** How one student's grade differs from the run before. */
export interface Move {
  before?: Grade;
  after?: Grade;
  /** The change in the score, if both runs gave one. */
  by?: number;
  /** Each check or adjustment that changed: `sum 0 -> 4`. */
  causes: string[];
}

/** Everyone whose points changed, who is new or who is gone, with the largest drops first. */
export function movesBetween(earlier: Grade[], later: Grade[]): Move[] {
  const old = new Map(earlier.map((grade) => [grade.id, grade]));
  const kept = new Set(later.map(({ id }) => id));
  const moves = [
    ...later.map((after) => moveOf(old.get(after.id), after)),
    ...earlier.filter(({ id }) => !kept.has(id)).map((before): Move => ({ before, causes: [] })),
  ];
  const idOf = ({ before, after }: Move): string => (after ?? before)?.id ?? "";
  return moves
    .filter(({ by, causes, before, after }) => !before || !after || (by ?? 0) !== 0 || causes.length > 0)
    .sort((a, b) => rank(a) - rank(b) || compareText(idOf(a), idOf(b)));
}

/** Losing a score altogether is the worst drop, and newcomers come last. */
function rank({ before, after, by }: Move): number {
  return by ?? (typeof before?.score === "number" || after === undefined ? -Number.MAX_VALUE : Number.MAX_VALUE);
}

function moveOf(before: Grade | undefined, after: Grade): Move {
  if (before === undefined) return { after, causes: [] };
  const by = before.score === null || after.score === null ? undefined : round(after.score - before.score);
  const ids = new Set([...after.checks, ...before.checks].map(({ id }) => id));
  const causes = [...ids].flatMap((id) => {
    const [from, to] = [before, after].map(({ checks }) => showCheck(checks.find((check) => check.id === id)));
    return from === to ? [] : [`${id} ${from} -> ${to}`];
  });
  const [from, to] = [before, after].map(({ adjustments }) =>
    round(adjustments.reduce((sum, { points }) => sum + points, 0)),
  );
  if (from !== to) causes.push(`adjustments ${from} -> ${to}`);
  if (causes.length > 0 && before.fingerprint !== after.fingerprint) causes.unshift("new code");
  return { before, after, by, causes };
}

/** A gate may be worth nothing, so only its status shows that it changed. */
function showCheck(check: CheckResult | undefined): string {
  if (check === undefined) return "none";
  return check.points === null || check.maxPoints === 0 ? check.status : String(check.points);
}
