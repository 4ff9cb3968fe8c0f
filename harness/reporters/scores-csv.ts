import { stringify } from "csv-stringify/sync";
import type { Grade, Results } from "../model/grade.ts";
import { textCell } from "./cell.ts";

type Column = [heading: string, value: (grade: Grade) => string | number | null | undefined];

const COLUMNS: Column[] = [
  ["id", ({ id }) => id],
  ["name", ({ name }) => name],
  ["language", ({ language }) => language],
  ["state", ({ state }) => state],
  ["score", ({ score }) => score],
  ["maxScore", ({ maxScore }) => maxScore],
  ["earned", ({ earned, score }) => (score === null ? null : earned)],
  ["pendingPoints", ({ pendingPoints }) => pendingPoints],
  ["adjustments", ({ adjustments }) => adjustments.map(({ reason, points }) => `${reason} (${points})`).join("; ")],
];

/** A row for each student, and a column for each check. Points that aren't decided are blank, never zero. */
export function scoresCsv({ submissions }: Results): string {
  const ids = new Set(submissions.flatMap(({ checks }) => checks.map(({ id }) => id)));
  const columns = [...COLUMNS, ...[...ids].map(checkColumn)];
  const rows = submissions.map((grade) => columns.map(([, value]) => value(grade)));
  return stringify([columns.map(([heading]) => heading), ...rows], { cast: { string: textCell } });
}

function checkColumn(id: string): Column {
  const heading = COLUMNS.some(([taken]) => taken === id) ? `${id} (check)` : id;
  return [heading, ({ checks }) => checks.find((check) => check.id === id)?.points];
}
