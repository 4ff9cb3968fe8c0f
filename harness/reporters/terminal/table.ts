import { languageOf } from "../../languages/index.ts";
import type { Grade, Results } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { escapeLine } from "../escape.ts";
import { clip, isGated, isWrong, nameOf, showNumber, showScore, stateOf } from "../wording.ts";
import type { Paint } from "./paint.ts";

const MOST_IDS = 3;
const WIDEST_NAME = 32;

/** Prints a line for each student, and then the reasons why any work was not graded. */
export function tableText({ title, submissions }: Results, paint: Paint): string {
  const rows = [["Student", "Language", "Score", "Pending", "Lost points on"], ...submissions.map(rowOf)];
  const widths = [0, 1, 2, 3].map((column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, column) =>
      column === 2 || column === 3 ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0),
    );
    const line = cells.join("  ").trimEnd();
    return index === 0 ? paint.dim(line) : submissions[index - 1]?.state === "error" ? paint.magenta(line) : line;
  });
  const reasons = new Map<string, Set<string>>();
  for (const { id, checks } of submissions.filter(({ state }) => state === "error")) {
    for (const { message } of checks.filter(({ status }) => status === "error"))
      reasons.set(message, (reasons.get(message) ?? new Set()).add(id));
  }
  const errors = [...reasons].map(([message, ids]) =>
    paint.magenta(`${count(ids.size, "submission")} left out. ${escapeLine(message)}`),
  );
  return `${[paint.bold(escapeLine(title)), ...lines, ...errors].join("\n")}\n`;
}

function rowOf(grade: Grade): string[] {
  const { language, checks, pendingPoints, state, earned } = grade;
  const lost = checks.filter(isWrong).map(({ id }) => id);
  const shown = lost.length > MOST_IDS ? [...lost.slice(0, MOST_IDS - 1), `${lost.length - MOST_IDS + 1} more`] : lost;
  const gated = isGated(grade) && earned > 0 ? ` (${showNumber(earned)} but for the gate)` : "";
  return [
    clip(escapeLine(nameOf(grade)), WIDEST_NAME),
    language === null ? "none" : languageOf(language).title,
    showScore(grade),
    state === "pending" ? showNumber(pendingPoints) : stateOf(grade) === "on hold" ? "on hold" : "",
    shown.join(", ") + gated,
  ];
}
