import type { CheckResult, Grade, Hold, Withheld } from "../model/grade.ts";
import { count, listOf } from "../model/text.ts";
import type { Status } from "../model/verdict.ts";
import { isLost } from "../model/verdict.ts";

export const STATUS_TITLES: Record<Status, string> = {
  passed: "Passed",
  failed: "Failed",
  blocked: "Could not run",
  review: "Waits for staff",
  error: "Not graded",
};

const HOLD_CAVEATS: Record<Hold, string> = {
  flaggedMark: "Not final: staff must confirm a mark, which doesn't count until then.",
  lateWithoutTime: "Not final: staff must confirm when this was handed in, and a late penalty may then apply.",
};

/** "Failed" is too harsh a word for a mark of 4 out of 5, or for extra credit. */
export function showStatus({ status, points, extraCredit }: CheckResult): string {
  if (status !== "failed") return STATUS_TITLES[status];
  return points ? "In part" : extraCredit ? "Not earned" : STATUS_TITLES.failed;
}

/** Whether a failed gate takes the points away, which staff may have overridden. */
export function isGated({ checks, score }: Grade): boolean {
  return score === 0 && checks.some((check) => check.gate && isLost(check));
}

/** Whether the student has something to fix. Unearned extra credit doesn't count. */
export function isWrong(check: CheckResult): boolean {
  return isLost(check) && !check.extraCredit;
}

/** Whether a person gives this item its points on a scale, so that less than full marks is no failure. */
export function isHandMarked({ kind, gate, maxPoints }: CheckResult): boolean {
  return kind === "manual" && !gate && maxPoints > 0;
}

/** Whether the check counts among a class's failures. */
export function isFailure(check: CheckResult): boolean {
  return isWrong(check) && !isHandMarked(check);
}

/** A score that is kept out of the gradebook is never called final. */
export function stateOf({ state, heldFor }: Grade): Grade["state"] | "on hold" {
  return state === "final" && heldFor !== undefined ? "on hold" : state;
}

/** The most that the checks in review can add to the score. */
export function pointsToCome(grade: Grade): number {
  const { overridden, pendingPoints, late } = grade;
  if (overridden || isGated(grade)) return 0;
  return Math.round(pendingPoints * (100 - (late?.percentOff ?? 0))) / 100;
}

export function nameOf({ id, name }: Grade): string {
  return name ?? id;
}

export function showNumber(value: number): string {
  return String(Number(value.toFixed(2))).replace("-", "−");
}

export function showSigned(value: number): string {
  return `${value > 0 ? "+" : ""}${showNumber(value)}`;
}

export function showScore({ score, maxScore }: Grade): string {
  return score === null ? "Not graded" : `${showNumber(score)} / ${showNumber(maxScore)}`;
}

/** Points that nobody has decided yet are a question mark, never a zero. */
export function showPoints({ points, maxPoints }: CheckResult): string {
  if (maxPoints === 0) return "no points";
  return `${points === null ? "?" : showNumber(points)} / ${showNumber(maxPoints)}`;
}

export function showWithheld({ checks, points }: Withheld): string {
  return `${count(points, "point")} in ${count(checks, "hidden check")}`;
}

/** Explains a score that is missing, gated or not final, in one sentence for each reason. */
export function caveats(grade: Grade): string[] {
  return [...scoreCaveats(grade), ...(grade.heldFor ?? []).map((hold) => HOLD_CAVEATS[hold])];
}

function scoreCaveats(grade: Grade): string[] {
  const { checks, score, state, earned, maxScore, pendingPoints } = grade;
  if (score === null) {
    return ["The grader could not finish, through no fault of this work. There is no score until it is run again."];
  }
  const otherwise = `${showNumber(earned)} / ${showNumber(maxScore)}`;
  if (isGated(grade)) {
    const pending = pendingPoints > 0 ? `, with ${count(pendingPoints, "point")} still to be marked` : "";
    return [`No points count while a gate fails. Otherwise the checks would have scored ${otherwise}${pending}.`];
  }
  if (state === "final") return [];
  if (grade.overridden) return ["Staff have set this score, so what they have yet to mark will not change it."];
  const gateWaits = checks.some(({ gate, status }) => gate && status === "review");
  return [
    `Not final: staff have yet to ${workToCome(grade)}.`,
    ...(gateWaits ? ["A gate is undecided, and no points count if it fails."] : []),
  ];
}

function workToCome(grade: Grade): string {
  const { pendingPoints } = grade;
  if (pendingPoints === 0) return "look at it";
  const most = pointsToCome(grade);
  if (most === pendingPoints) return `mark up to ${count(most, "more point")}`;
  const gain = most > 0 ? `at most ${showNumber(most)}` : "nothing";
  return `mark ${count(pendingPoints, "point")}, which can add ${gain} after the late penalty`;
}

/** The start of a long text, with a mark where it was cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The files that a run was given, each name with the start of its text indented under it. */
export function showFiles(files: { name: string; text?: string }[]): string {
  const show = ({ name, text }: (typeof files)[number]): string =>
    text === undefined ? name : text === "" ? `${name} (empty)` : `${name}\n${text.replace(/^/gm, "  ")}`;
  return files.map(show).join("\n");
}

/** Puts `d12: 5 1, d6: 3` into words. */
export function showDice(dice: string): string {
  const runs = dice.split(", ").map((run) => {
    const [die = "", faces = ""] = run.split(": ");
    const listed = faces.endsWith("…") ? faces.replaceAll(" ", ", ") : listOf(faces.split(" "));
    return die === "random" ? `${listed} at random between 0 and 1` : `${listed} on a die of ${die.slice(1)} sides`;
  });
  return `set by the check to ${runs.join(", then ")}.`;
}

export function diffTitleOf({ file }: { file?: string }): string {
  return file === undefined ? "Difference" : `Difference in ${file}`;
}
