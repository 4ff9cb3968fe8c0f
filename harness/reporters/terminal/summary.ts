import type { CheckResult } from "../../model/grade.ts";
import { OWN_TESTS } from "../../model/suite.ts";
import { count, listOf } from "../../model/text.ts";
import type { Status } from "../../model/verdict.ts";
import { escapeLine } from "../escape.ts";
import type { StudentCheck, StudentGrade } from "../student-view.ts";
import { isGated, isWrong, showNumber, showPoints, showWithheld } from "../wording.ts";
import { indent, markOf, type Paint } from "./paint.ts";

/** With more parts than this, a line for each would crowd out the thing to fix. */
const MOST_PARTS = 8;

/** A line for each check, under the heading of its part. */
export function checksText(checks: StudentCheck[], paint: Paint): string {
  const pointsOf = (check: StudentCheck): string => (check.gate && check.maxPoints === 0 ? "gate" : showPoints(check));
  const width = Math.max(...checks.map((check) => pointsOf(check).length));
  return checks
    .flatMap((check, index) => {
      const heading =
        check.part !== undefined && check.part !== checks[index - 1]?.part ? [paint.bold(escapeLine(check.part))] : [];
      const tag = check.extraCredit ? " (extra credit)" : check.kind === "manual" ? " (marked by hand)" : "";
      return [
        ...heading,
        `${markOf(check.status, paint)} ${pointsOf(check).padStart(width)}  ${escapeLine(check.name)}${paint.dim(tag)}`,
        ...(check.status === "passed" && check.message !== "" ? [indent(escapeLine(check.message), width + 4)] : []),
      ];
    })
    .join("\n");
}

/** A line for each part, with how many of its automatic checks pass. */
export function partsText(checks: StudentCheck[], paint: Paint): string {
  const automatic = checks.filter(({ kind }) => kind !== "manual");
  const hasParts = automatic.some(({ part }) => part !== undefined);
  const partOf = ({ part, concealed }: StudentCheck): string | undefined =>
    concealed ? "Hidden checks" : (part ?? (hasParts ? "Other checks" : undefined));
  const names = [...new Set(automatic.map(partOf))];
  const line = (name: string | undefined, some: StudentCheck[]): string => {
    const passed = some.filter(({ status }) => status === "passed").length;
    const has = (status: Status): boolean => some.some((check) => check.status === status);
    const status =
      passed === some.length
        ? "passed"
        : has("error")
          ? "error"
          : has("failed") || has("blocked")
            ? "failed"
            : "review";
    const label = name === undefined ? "" : `${escapeLine(name)}: `;
    return `${markOf(status, paint)} ${label}${passed} of ${count(some.length, "check")} passed`;
  };
  if (names.length > MOST_PARTS) return line(undefined, automatic);
  const checksIn = (name: string | undefined): StudentCheck[] => automatic.filter((check) => partOf(check) === name);
  return names.map((name) => line(name, checksIn(name))).join("\n");
}

/** Points that wait for a person are neither earned nor lost, so they are left out of both sides of the score. */
export function scoreText(
  grade: StudentGrade,
  { skipped, blockers }: { skipped: number; blockers: CheckResult[] },
  paint: Paint,
): string {
  const { checks, score, earned, withheld } = grade;
  if (score === null) return paint.magenta("Not graded. That is no fault of this work: see the reason above.");
  const pointsOf = (some: StudentCheck[]): number =>
    Number(some.reduce((sum, one) => sum + one.maxPoints, 0).toFixed(2));
  const waiting = checks.filter(({ status }) => status === "review");
  const manual = waiting.filter(({ kind }) => kind === "manual");
  const doubtful = waiting.filter(({ kind }) => kind !== "manual");
  const outOf = showNumber(grade.maxScore - pointsOf(waiting.filter(({ extraCredit }) => !extraCredit)));
  const worth = pointsOf(doubtful) > 0 ? `${count(pointsOf(doubtful), "point")} in ` : "";
  const open = [
    skipped > 0 && `${count(skipped, "check")} not run this time`,
    withheld !== undefined && showWithheld(withheld),
    manual.length > 0 && `${count(pointsOf(manual), "point")} marked by hand`,
    doubtful.length > 0 && `${worth}${count(doubtful.length, "check")} for a person to decide`,
  ].filter((part) => part !== false);
  const wrong = checks.filter(isWrong).length;
  const inTheWay = [
    blockers.some(({ gate }) => !gate) && "the code doesn't compile",
    blockers.some(({ gate }) => gate) && "no points count while a gate fails",
    ...Object.values(OWN_TESTS)
      .filter((text) => doubtful.some(({ obstacle }) => obstacle === text))
      .map((text) => text.toLowerCase()),
  ].filter((part) => part !== false);
  const otherwise = earned > 0 ? ` Otherwise this would score ${showNumber(earned)} / ${outOf}.` : "";
  const isComplete = open.length === 0 && checks.every(({ status }) => status === "passed");
  const state =
    wrong > 0
      ? paint.red(`${count(wrong, "check")} to fix.`)
      : inTheWay.length > 0
        ? paint.red(`But ${listOf(inTheWay)}.`)
        : paint.green(isComplete ? "All passed." : "Nothing to fix here.");
  return [
    `${paint.bold(`Score: ${showNumber(score)} / ${outOf}.`)} ${state}`,
    isGated(grade) && `No points count while a gate fails.${otherwise}`,
    open.length > 0 && `Not in this score: ${listOf(open)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
