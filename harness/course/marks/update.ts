import { stringify } from "csv-stringify/sync";
import type { CheckResult, Grade } from "../../model/grade.ts";
import { textCell, textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../rows.ts";
import { headingOf, showNumber } from "../table.ts";
import { checkOf, codeOf, type Marking, maxOf } from "./marking.ts";
import { COLUMNS, type Column, type Mark, type MarksFile, TOTAL } from "./read.ts";

type Cells = Partial<Record<Column, string | number>>;

/**
 * The marks file with a row for all that now waits for a person, or nothing if it is up to date. No row is ever
 * removed, and of what staff type no cell is changed. `remarks` go on students' total rows, by id.
 */
export function updateMarks(
  { table }: MarksFile,
  markings: Marking[],
  remarks: Map<string, string>,
): string | undefined {
  const header = [...(table?.header.cells ?? [])];
  const columnOf = (column: string): number => header.findIndex((cell) => headingOf(cell) === headingOf(column));
  header.push(...COLUMNS.filter((column) => columnOf(column) < 0));
  const columns = COLUMNS.map((column) => [column, columnOf(column)] as const);
  const write = (old: string[], cells: Cells): string[] => {
    const row = header.map((_, at) => old[at] ?? "");
    for (const [column, at] of columns) {
      // A spreadsheet may have dropped the apostrophe that keeps a student's name from being a formula.
      const value = cells[column] ?? (column === "id" || column === "name" ? textOfCell(row[at] ?? "") : undefined);
      if (value !== undefined) row[at] = typeof value === "number" ? showNumber(value, table) : textCell(value);
    }
    return row;
  };

  const changed = new Map<Row, string[]>();
  const added: string[][] = [];
  for (const marking of markings) {
    const { grade, marks } = marking;
    const remark = remarks.get(grade.id) ?? "";
    for (const mark of marks) changed.set(mark.row, write(mark.row.cells, refresh(mark, marking, remark)));
    const { id, name = "" } = grade;
    if (!marks.some(({ check }) => check === TOTAL)) {
      added.push(write([], { id, name, check: TOTAL, ...stamp(grade), "labgrade says": remark }));
    }
    for (const check of grade.checks) {
      if (check.status !== "review" || marks.some((mark) => checkOf(mark, grade) === check)) continue;
      added.push(write([], { id, name, check: check.id, ...stamp(grade, check), "labgrade says": request(check) }));
    }
  }

  const old = table === undefined ? [] : [...table.above, table.header, ...table.rows];
  if (table !== undefined) changed.set(table.header, header);
  const rows = [...(table === undefined ? [header] : old.map((row) => changed.get(row) ?? row.cells)), ...added];
  if (JSON.stringify(rows) === JSON.stringify(old.map(({ cells }) => cells))) return undefined;
  const padded = rows.map((cells) => [...cells, ...header.slice(cells.length).map(() => "")]);
  return stringify(padded, {
    // Without the mark, Excel reads UTF-8 as something else.
    bom: true,
    delimiter: table?.delimiter,
    record_delimiter: table?.text.includes("\r\n") ? "\r\n" : "\n",
    quoted_match: /[\r\n]|^\s|\s$/,
  });
}

function refresh(mark: Mark, { grade, flags }: Marking, remark: string): Cells {
  const flag = flags.get(mark);
  if (flag !== undefined) return { "labgrade says": `NOT COUNTED. ${flag}` };
  const check = checkOf(mark, grade);
  if (mark.check === TOTAL) return { ...stamp(grade), "labgrade says": remark };
  if (check === undefined) return { "labgrade says": "The spec has no such check." };
  const says = check.status === "review" ? request(check) : "No mark is needed.";
  return { ...stamp(grade, check), "labgrade says": mark.points === undefined ? says : "" };
}

function stamp(grade: Grade, check?: CheckResult): Cells {
  return { max: check === undefined ? grade.maxScore : maxOf(check), code: codeOf(grade) };
}

function request({ message, maxPoints }: CheckResult): string {
  const [reason = ""] = message.split("\n");
  return `To mark${maxPoints === 0 ? ", 1 to pass or 0 to fail" : ""}: ${reason.slice(0, 300)}`;
}
