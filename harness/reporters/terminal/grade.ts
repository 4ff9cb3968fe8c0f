import type { Grade } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { count, listOf } from "../../model/text.ts";
import { byCause } from "../causes.ts";
import { escapeControls, escapeLine } from "../escape.ts";
import { type StudentCheck, type StudentGrade, studentView } from "../student-view.ts";
import { isGated, isWrong, showNumber, showPoints, showScore, showWithheld } from "../wording.ts";
import { evidenceText } from "./evidence.ts";
import { indent, markOf, type Paint } from "./paint.ts";

export interface CheckedWork {
  title: string;
  grade: Grade;
  files: SourceFile[];
  /** These are printed in place of the grade's own notes. */
  notes?: string[];
  /** How many checks were not asked for. */
  skipped?: number;
}

/** A student's own feedback, which leads with the first thing to fix. */
export function gradeText(
  { title, grade: full, files, notes = full.notes, skipped = 0 }: CheckedWork,
  paint: Paint,
): string {
  const grade = studentView(full, false);
  const groups = byCause(
    grade.checks.filter(({ kind, concealed, status }) => (kind !== "manual" || status === "error") && !concealed),
  ).sort(([a], [b]) => urgencyOf(a) - urgencyOf(b));
  const details = groups.map((group, index) => {
    const lead = index === 0 && isWrong(group[0]) ? `${paint.bold("Fix this first:")}\n` : "";
    return lead + groupText(group, files, paint);
  });
  const notesText = notes.map((note) => `Note: ${escapeLine(note)}`).join("\n");
  return `${[paint.bold(escapeLine(title)), notesText, ...details, listText(grade.checks, paint), summaryText(grade, skipped, paint)].filter(Boolean).join("\n\n")}\n`;
}

/** Code that doesn't compile explains much else. After that, the spec's order is the order of work. */
function urgencyOf(check: StudentCheck): number {
  if (check.status === "error") return 0;
  if (!isWrong(check)) return 3;
  return check.status === "blocked" && check.evidence?.findings !== undefined ? 1 : 2;
}

function groupText([first, ...others]: [StudentCheck, ...StudentCheck[]], files: SourceFile[], paint: Paint): string {
  const { status, name, id, message, evidence = {}, hint } = first;
  const lines = [escapeControls(message), ...evidenceText(evidence, { files, message }, paint)];
  if (hint !== undefined && status === "failed") lines.push(`${paint.yellow("Hint:")} ${escapeControls(hint.trim())}`);
  if (others.length > 0) lines.push(paint.dim(`The same goes for ${count(others.length, "other check")}.`));
  return `${markOf(status, paint)} ${paint.bold(escapeLine(name))} ${paint.dim(`(${id})`)}\n${indent(lines.join("\n"), 2)}`;
}

function listText(checks: StudentCheck[], paint: Paint): string {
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

function summaryText(grade: StudentGrade, skipped: number, paint: Paint): string {
  const { checks, score, earned, maxScore, withheld } = grade;
  if (score === null) return paint.magenta("Not graded. That is no fault of this work: see the reason above.");
  const pointsOf = (some: StudentCheck[]): number => some.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const waiting = checks.filter(({ status }) => status === "review");
  const [manual, doubtful] = [true, false].map((wanted) =>
    waiting.filter(({ kind }) => (kind === "manual") === wanted),
  ) as [StudentCheck[], StudentCheck[]];
  const open = [
    skipped > 0 && `${count(skipped, "check")} not run this time`,
    withheld !== undefined && showWithheld(withheld),
    manual.length > 0 && `${count(pointsOf(manual), "point")} marked by hand`,
    doubtful.length > 0 && `${count(doubtful.length, "check")} for a person to decide`,
  ].filter((part) => part !== false);
  const wrong = checks.filter(isWrong).length;
  const state =
    wrong > 0
      ? paint.red(`${count(wrong, "check")} to fix.`)
      : paint.green(
          open.length === 0 && checks.every(({ status }) => status === "passed")
            ? "All passed."
            : "Nothing to fix here.",
        );
  return [
    `${paint.bold(`Score: ${showScore(grade)}.`)} ${state}`,
    isGated(grade) &&
      `No points count while a gate fails. Otherwise this would score ${showNumber(earned)} / ${showNumber(maxScore)}.`,
    open.length > 0 && `Not in this score: ${listOf(open)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
