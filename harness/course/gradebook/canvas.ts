import { stringify } from "csv-stringify/sync";
import { textCell } from "../../reporters/cell.ts";
import { cellOf, headingOf } from "../csv/table.ts";
import type { ListedPerson } from "../intake/roster.ts";
import type { Gradebook } from "./read.ts";

/** The columns that Canvas finds students by, in the order that its importer insists on. */
const IDENTITY = ["Student", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];

/**
 * A file with only the students who get a score, and only the lab's column. Canvas takes every cell that differs as
 * a change, and that includes the row of possible points, so a whole export would undo what was entered since.
 */
export function canvasUpload({ table, column }: Gradebook, scores: Map<ListedPerson, number>): string {
  const columnOf = (heading: string): number =>
    table.header.cells.findIndex((cell) => headingOf(cell) === headingOf(heading));
  // The importer refuses the other SIS columns unless both of the first two are there.
  const hasSis = columnOf("SIS User ID") >= 0 && columnOf("SIS Login ID") >= 0;
  const headings = IDENTITY.filter(
    (heading) =>
      ["Student", "ID", "Section"].includes(heading) ||
      (columnOf(heading) >= 0 && (hasSis || heading === "SIS Login ID")),
  );
  const columns = headings.map(columnOf);
  const rows = [...scores].flatMap(([{ name = "", rows }, score]) =>
    rows.slice(0, 1).map((row) => [name, ...columns.slice(1).map((at) => cellOf(row, at)), score]),
  );
  return stringify([[...headings, cellOf(table.header, column)], ...rows], { cast: { string: textCell } });
}
