import { escapeControls } from "./escape.ts";

// A spreadsheet runs a cell that starts like this as a formula.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** Text as a CSV cell that a spreadsheet shows as it is. */
export function textCell(text: string): string {
  return FORMULA.test(text) ? `'${escapeControls(text)}` : escapeControls(text);
}

/** Takes off the apostrophe that `textCell` adds, which spreadsheets may keep or drop. */
export function textOfCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
