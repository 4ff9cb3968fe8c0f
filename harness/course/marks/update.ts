import type { CheckResult, Grade } from "../../model/grade.ts";
import { placeIn, TOTAL } from "../../model/mark-rows.ts";
import { textCell, textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { headingOf, showNumber } from "../csv/table.ts";
import { ALL, COLUMNS, type Column } from "./columns.ts";
import { checkOf, codeOf, marksFor, maxOf, pointsOf, type StudentMarks } from "./marking.ts";
import type { Mark, MarksFile } from "./read.ts";
import { csvOf } from "./text.ts";

type Cells = Partial<Record<Column, string | number>>;

const MEMBER_REMARK = "Fill this in only where this member differs from the group.";

/**
 * Returns the marks file's text with a row for all that waits for a person, unless it is up to date. No row is
 * removed, and no cell that staff typed is changed. `remarks` holds a note for each student's total row, by id.
 */
export function updateMarks(
  { table, lab, restored }: MarksFile,
  classMarks: StudentMarks[],
  remarks: Map<string, string>,
): string | undefined {
  const header = [...(table?.header.cells ?? [])];
  const columnOf = (column: string): number => header.findIndex((cell) => headingOf(cell) === headingOf(column));
  const hasGroups = classMarks.some(({ members }) => members.length > 0);
  const needed = COLUMNS.filter((column) => hasGroups || column !== "group member");
  header.push(...needed.filter((column) => columnOf(column) < 0));
  const columns = needed.map((column) => [column, columnOf(column)] as const);
  const write = (old: string[], given: Cells): string[] => {
    // The word keeps a spreadsheet from turning an id such as 03 or 1-2 into a number or a date.
    const cells: Cells = { ...given, "labgrade lab": `lab ${lab}` };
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
  for (const studentMarks of classMarks) {
    const { grade, members, memberOf, flags } = studentMarks;
    const remark = remarks.get(grade.id) ?? "";
    const everyone: Cells = members.length > 0 ? { "group member": ALL } : {};
    for (const mark of studentMarks.marks) {
      const isOwn = memberOf.has(mark);
      const cells = updatedCells(mark, studentMarks, isOwn ? MEMBER_REMARK : remark);
      changed.set(mark.row, write(mark.row.cells, isOwn || flags.has(mark) ? cells : { ...cells, ...everyone }));
    }
    const { marks } = marksFor(studentMarks);
    const { id, name = "" } = grade;
    const add = (cells: Cells): unknown => added.push(write([], { id, name, ...everyone, ...cells }));
    const total = { check: TOTAL, ...versionCells(grade) };
    if (!marks.some(({ check }) => check === TOTAL)) add({ ...total, "labgrade says": remark });
    for (const check of grade.checks) {
      if (check.status !== "review" || marks.some((mark) => checkOf(mark, grade) === check)) continue;
      add({ check: check.id, ...versionCells(grade, check), "labgrade says": markRequest(check) });
    }
    for (const member of members) {
      if ([...memberOf].some(([{ check }, whose]) => whose === member && check === TOTAL)) continue;
      add({ ...total, name: member.name ?? "", "group member": member.id, "labgrade says": MEMBER_REMARK });
    }
  }

  const old = table === undefined ? [] : [...table.above, table.header, ...table.rows];
  if (table !== undefined) changed.set(table.header, header);
  const rows = [...(table === undefined ? [header] : old.map((row) => changed.get(row) ?? row.cells)), ...added];
  if (restored === undefined && JSON.stringify(rows) === JSON.stringify(old.map(({ cells }) => cells)))
    return undefined;
  return csvOf(rows, header.length, table);
}

function updatedCells(mark: Mark, studentMarks: StudentMarks, remark: string): Cells {
  const { grade, flags } = studentMarks;
  const flag = flags.get(mark);
  if (flag !== undefined) return { "labgrade says": `NOT COUNTED. ${flag}` };
  const check = checkOf(mark, grade);
  if (mark.check === TOTAL) return { ...versionCells(grade), "labgrade says": remark };
  if (placeIn(mark.check) !== undefined) return { code: codeOf(grade), "labgrade says": "" };
  if (check === undefined) return { "labgrade says": "The spec has no such check." };
  const says = check.status === "review" ? markRequest(check) : "No mark is needed.";
  const points = pointsOf(mark, studentMarks);
  const sum = mark.points === undefined ? `The rubric items leave ${points}.` : "";
  return { ...versionCells(grade, check), "labgrade says": points === undefined ? says : sum };
}

function versionCells(grade: Grade, check?: CheckResult): Cells {
  return { max: check === undefined ? grade.maxScore : maxOf(check), code: codeOf(grade) };
}

function markRequest({ message, maxPoints }: CheckResult): string {
  const [reason = ""] = message.split("\n");
  return `To mark${maxPoints === 0 ? ", 1 to pass or 0 to fail" : ""}: ${reason.slice(0, 300)}`;
}
