import type { Grade } from "../model/grade.ts";
import { escapeControls, escapeLine } from "./escape.ts";
import { feedbackOn, remarksOn } from "./feedback.ts";
import { studentView } from "./student-view.ts";
import { showPoints, showScore, showStatus } from "./wording.ts";

/** One student's feedback, for where a page can't be shown. */
export function feedbackText(title: string, full: Grade, released: boolean): string {
  const grade = studentView(full, released);
  const checks = [...feedbackOn(grade.checks)].map(([check, details]) => {
    const line = `${showStatus(check)}, ${showPoints(check)}: ${escapeLine(check.name)}`;
    return details === "" ? line : `${line}\n${details.replace(/^(?=.)/gm, "    ")}\n`;
  });
  const parts = [
    `${escapeLine(title)}: ${showScore(grade)}`,
    escapeControls(remarksOn(grade).join("\n")),
    checks.join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n").trimEnd()}\n`;
}
