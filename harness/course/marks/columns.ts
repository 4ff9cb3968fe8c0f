import { textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, headingOf, type Table } from "../csv/table.ts";

/** The columns that grading adds to a marks file. */
export const COLUMNS = [
  "id",
  "name",
  "check",
  "points",
  "max",
  "comment",
  "extension",
  "submitted",
  "code",
  "labgrade says",
  "labgrade lab",
  "group member",
] as const;

/** These are added by the first change on the marking page. */
export const PAGE_COLUMNS = ["rubric items", "rubric deduction", "marked by"] as const;

export type Column = (typeof COLUMNS)[number] | (typeof PAGE_COLUMNS)[number];

/** A row with this in its `group member` column is for the whole group. */
export const ALL = "all";

/** The `code` of the row with this id names the last change in the history that the file has. */
export const REVISION = "(labgrade)";

export type CellReader = (row: Row, column: Column) => string;

/** Where each column is in this header, or -1. */
export function positionsIn(header: string[]): Record<Column, number> {
  const headings = header.map(headingOf);
  const pairs = [...COLUMNS, ...PAGE_COLUMNS].map((column) => [column, headings.indexOf(headingOf(column))]);
  return Object.fromEntries(pairs);
}

export function cellReader({ header }: Table): CellReader {
  const positions = positionsIn(header.cells);
  return (row, column) => textOfCell(cellOf(row, positions[column]));
}

/** Stands for a marks file that doesn't exist yet. */
export function emptyTable(file: string): Table {
  const cells = COLUMNS.filter((column) => column !== "group member");
  const form = { encoding: "UTF-8", hasBom: false, delimiter: ",", decimalComma: false } as const;
  return { ...form, file, bytes: Buffer.alloc(0), text: "", above: [], header: { line: 1, cells }, rows: [] };
}
