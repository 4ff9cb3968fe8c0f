import type { CheckResult, Grade } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { isLost } from "../../model/verdict.ts";
import { byCause, causesFirst, type Group, headingOf, hintsOf, isCompileError } from "../causes.ts";
import { escapeControls, escapeLine } from "../escape.ts";
import { studentView } from "../student-view.ts";
import { clip, isWrong } from "../wording.ts";
import { evidenceText } from "./evidence.ts";
import { indent, markOf, type Paint } from "./paint.ts";
import { checksText, partsText, scoreText } from "./summary.ts";

export interface CheckedWork {
  title: string;
  grade: Grade;
  files: SourceFile[];
  /** These are printed in place of the grade's own notes. */
  notes?: string[];
  /** How many checks were not asked for. */
  skipped?: number;
  /** Outside the grade, what still stands in the way: errors of the compiler, and gates that fail. */
  blockers?: CheckResult[];
  /** The hints that explain a known bug, which are shown even where their check gets only a line. */
  explanations?: string[];
  /** Whether to show every check and all its evidence, however long that is. */
  all?: boolean;
}

/** It leaves room on a screen of 40 for the lines that npm and vitest add. */
const MOST_LINES = 33;
const MOST_OTHERS = 5;
const MOST_NOTES = 3;
const LONGEST_LINE = 100;
const FEWEST_LINES = 3;

/** A student's own feedback: the one thing to fix in full, and the rest in a line each. */
export function gradeText(work: CheckedWork, paint: Paint): string {
  const { title, notes = work.grade.notes, skipped = 0, blockers = [], all = false } = work;
  const grade = studentView(work.grade, false);
  const told = grade.checks.filter(
    ({ kind, concealed, status }) => (kind !== "manual" || status === "error") && !concealed,
  );
  const groups = causesFirst(byCause([...told, ...blockers])).sort((a, b) => urgencyOf(a) - urgencyOf(b));
  const shownNotes = all ? notes : notes.slice(0, MOST_NOTES);
  const head = [paint.bold(escapeLine(title)), ...shownNotes.map((note) => `Note: ${escapeLine(note)}`)].join("\n");
  const score = scoreText(grade, { skipped, blockers }, paint);
  const page = (parts: string[]): string => `${parts.filter(Boolean).join("\n\n")}\n`;
  const lead = groups[0]?.some(isWrong) ? `${paint.bold("Fix this first:")}\n` : "";
  const full = (group: Group, index: number, most: number): string =>
    (index === 0 ? lead : "") + groupText(group, { ...work, most }, paint);
  if (all)
    return page([
      head,
      ...groups.map((one, index) => full(one, index, Infinity)),
      checksText(grade.checks, paint),
      score,
    ]);

  const [first, ...others] = groups;
  const parts = `${head}\n${partsText(grade.checks, paint)}`.trimEnd();
  const more = paint.dim("To see everything: npx labgrade check --all, or --only ID for one check.");
  if (first === undefined) return page([parts, score]);
  const untold = work.explanations?.filter((hint) => !hintsOf(first).includes(hint));
  const rest = othersText(others, new Set(untold), paint);
  let text = "";
  for (let most = MOST_LINES; most >= FEWEST_LINES; most--) {
    text = page([parts, full(first, 0, most), rest, `${score}\n${more}`]);
    if (text.split("\n").length <= MOST_LINES + 1) break;
  }
  return text;
}

function urgencyOf(group: Group): number {
  if (group[0].status === "error") return 0;
  if (group.some(isWrong)) return isCompileError(group) ? 1 : 2;
  return isLost(group[0]) ? 4 : 3;
}

/** `most` limits the lines of each part of the evidence. */
function groupText(group: Group, work: CheckedWork & { most: number }, paint: Paint): string {
  const { files, most, explanations = [] } = work;
  const [first, ...others] = group;
  const heading = headingOf(group);
  const isExplanation = (hint: string): number => Number(explanations.includes(hint));
  const hints = hintsOf(group).sort((a, b) => isExplanation(b) - isExplanation(a));
  const lines = [
    ...evidenceText(first, { files, heading, most }, paint),
    ...hints
      .filter((hint, index) => most === Infinity || index === 0 || isExplanation(hint))
      .map((hint) => `${paint.yellow("Hint:")} ${escapeControls(hint)}`),
  ];
  if (others.length > 0) lines.push(paint.dim(`The same goes for ${count(others.length, "other check")}.`));
  const top = `${markOf(first.status, paint)} ${paint.bold(escapeLine(heading))}${idOf(first, paint)}`;
  return [top, ...lines.map((line) => indent(line, 2))].join("\n");
}

/** `untold` has the explanations that are yet to be shown. */
function othersText(groups: Group[], untold: Set<string>, paint: Paint): string {
  if (groups.length === 0) return "";
  const isNeeded = (group: Group, index: number): boolean =>
    index < MOST_OTHERS || group.some(({ gate }) => gate) || hintsOf(group).some((hint) => untold.has(hint));
  const lines: string[] = [];
  let left = 0;
  for (const [index, group] of groups.entries()) {
    const [first] = group;
    if (!isNeeded(group, index)) {
      left += group.length;
      continue;
    }
    const tag = first.extraCredit ? "Extra credit: " : first.gate ? "Gate: " : "";
    const checks = group.length > 1 ? `, in ${group.length} checks` : "";
    const heading = clip(escapeLine(tag + headingOf(group)), LONGEST_LINE);
    lines.push(`${markOf(first.status, paint)} ${heading}${checks}${idOf(first, paint)}`);
    for (const hint of hintsOf(group))
      if (untold.delete(hint)) lines.push(`  ${paint.yellow("Hint:")} ${escapeLine(hint)}`);
  }
  const label = groups.some((group) => group.some(isWrong)) ? "Then:" : "Also:";
  return [paint.bold(label), ...lines, ...(left > 0 ? [`…and ${count(left, "more check")}.`] : [])].join("\n");
}

function idOf({ id }: CheckResult, paint: Paint): string {
  return id === "" ? "" : ` ${paint.dim(`(${id})`)}`;
}
