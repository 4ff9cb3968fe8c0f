import type { Grade } from "../../model/grade.ts";
import { clip } from "../../reporters/wording.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, type Table } from "../csv/table.ts";
import { headingsOf } from "../intake/moodle-words.ts";
import type { Edits } from "./edit.ts";

// These lines let a later run replace its own text, and keep what staff wrote around it.
const START = "[Feedback from labgrade]";
const END = "[End of feedback from labgrade]";
const LONGEST = 10_000;

/** The column that Moodle or Blackboard shows to the student, or -1. */
export function feedbackColumn(table: Table): number {
  return headingsOf(table).findIndex((heading) => /^feedback(comments|to(learner|user))$/.test(heading));
}

/** Makes the function that puts a student's feedback into their row, if the gradebook has a column for it. */
export function feedbackEdits(
  table: Table,
  feedbackOf: (grade: Grade) => string,
): ((row: Row, grade: Grade) => Edits) | undefined {
  const column = feedbackColumn(table);
  if (column < 0) return undefined;
  const format = headingsOf(table).indexOf("feedbackformat");
  return (row, grade) => {
    const old = cellOf(row, column);
    const ours = [START, asHtml(clip(feedbackOf(grade).trimEnd(), LONGEST)), END].join("<br>");
    const [start, end] = [old.indexOf(START), old.lastIndexOf(END)];
    const text =
      start >= 0 && end > start
        ? old.slice(0, start) + ours + old.slice(end + END.length)
        : [old, ours].filter(Boolean).join("<br><br>");
    const edits: Edits = new Map([[column, text]]);
    return format >= 0 && cellOf(row, format) !== "HTML" ? edits.set(format, "SMART_TEXT") : edits;
  };
}

/** Both services show the cell as HTML. The result is ASCII, so that it fits a file in any encoding. */
function asHtml(text: string): string {
  return text
    .replace(/[&<>"]|[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`)
    .replace(/(?<=^| ) /gm, "&nbsp;")
    .replaceAll("\n", "<br>");
}
