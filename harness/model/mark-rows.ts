// The marking page loads this file too, so it has no schemas.
import type { RowValues } from "./mark-change.ts";

/** A row with this in its `check` column is about the whole submission. No check can have this id. */
export const TOTAL = "(total)";

/** A row with this in its `id` column defines a rubric item. */
export const RUBRIC = "(rubric)";

/** The values that a person decides. The others record when, and by whom. */
export const TYPED = ["points", "items", "deduction", "comment", "extension", "submitted"] as const;

export const BLANK: RowValues = {
  points: "",
  items: "",
  deduction: "",
  comment: "",
  extension: "",
  submitted: "",
  max: "",
  code: "",
  by: "",
};

export function isBlank(values: RowValues): boolean {
  return TYPED.every((name) => values[name] === "");
}

export function itemsIn(cell: string): string[] {
  return [...new Set(cell.toLowerCase().match(/[^\s,;]+/g))];
}

/** The line of code that a `check` cell names, if it names one. */
export function placeIn(check: string): { file: string; line: number } | undefined {
  const [, file, line] = /^(.+):([1-9]\d{0,6})$/s.exec(check) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}
