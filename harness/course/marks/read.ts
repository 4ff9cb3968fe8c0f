import { existsSync, statSync } from "node:fs";
import { DateTime } from "luxon";
import { InputError } from "../../model/errors.ts";
import type { Deadline, Lab } from "../../model/lab.ts";
import { itemsIn, RUBRIC, TOTAL } from "../../model/mark-rows.ts";
import { withPlainLineEnds } from "../../model/text.ts";
import type { Row } from "../csv/rows.ts";
import { type HeaderRule, headingOf, numberOf, readTable, type Table } from "../csv/table.ts";
import { areSame } from "../lists.ts";
import { ALL, COLUMNS, type Column, cellReader, REVISION } from "./columns.ts";
import { restore } from "./history.ts";
import type { Timing } from "./lateness.ts";
import { type Rubric, type RubricRow, rubricOf } from "./rubric.ts";
import { readTime } from "./times.ts";

export type MarkedLab = Pick<Lab, "id" | "deadline"> & Partial<Pick<Lab, "variants">>;

export interface MarksFile {
  file: string;
  /** The id of the lab that it is read for. */
  lab: string;
  /** Absent until the file exists. */
  table?: Table;
  marks: Mark[];
  rubricRows: RubricRow[];
  rubric: Rubric;
  /** How many rows were put back from the history, where the file on disk is an older copy. */
  restored?: number;
}

/** A row of the marks file, filled in or not. */
export interface Mark extends Timing {
  row: Row;
  /** The id of a submission, or of one member of a group. */
  id: string;
  /** The id of the one member that the row is for, or `ALL`. */
  member?: string;
  check: string;
  points?: number;
  /** The ids of the rubric items that were applied. */
  items: string[];
  /** What the points were out of, and the code that they were given for. */
  max?: number;
  code: string;
  comment?: string;
  /** Who gave the mark. */
  by?: string;
}

const MARKS: HeaderRule = {
  fits: (headings) => ["id", "check", "points"].every((heading) => headings.includes(heading)),
  described: "a marks file: id, check and points. To start one, name a file that doesn't exist yet",
};

export function readMarks(file: string, lab: MarkedLab): MarksFile {
  const found = existsSync(file) && statSync(file).size > 0 ? readTable(file, MARKS) : undefined;
  const { table = found, rows: restored } = restore(file, lab.id, found) ?? {};
  if (table !== undefined) return { ...marksIn(table, lab), restored };
  return { file, lab: lab.id, marks: [], rubricRows: [], rubric: rubricOf(lab.variants, []) };
}

/** Rows that the table shares with an `earlier` version of the file are not read again. */
export function marksIn(table: Table, { id: lab, deadline, variants }: MarkedLab, earlier?: MarksFile): MarksFile {
  const { file } = table;
  const headings = table.header.cells.map(headingOf);
  const twice = COLUMNS.find((column) => headings.filter((heading) => heading === headingOf(column)).length > 1);
  if (twice !== undefined) throw new InputError(`${file}:${table.header.line}: two columns are called "${twice}".`);

  const read = cellReader(table);
  const marks: Mark[] = [];
  const rubricRows: RubricRow[] = [];
  const known = new Map(earlier?.marks.map((mark) => [mark.row, mark]));
  for (const row of table.rows) {
    const same = known.get(row);
    if (same !== undefined) {
      marks.push(same);
      continue;
    }
    const text = (column: Column): string => read(row, column);
    const [id, place] = [text("id").toLowerCase(), `${file}:${row.line}`];
    // Rows without a student are the staff's own, such as a sum or a second header.
    const isNobody = text("check") === "" && /^(total)?$/.test(headingOf(id));
    if (isNobody || id === REVISION || headingOf(text("points")) === "points") continue;
    const owner = text("labgrade lab").replace(/^lab /, "");
    if (owner !== "" && owner !== lab) {
      const fix = `Give ${lab} a marks file of its own. If the lab was renamed, clear the column "labgrade lab".`;
      throw new InputError(`${place}: this row is for the lab ${owner}. ${fix}`);
    }
    if (id !== RUBRIC) marks.push(readMark(row, text, deadline, place));
    else if (text("rubric deduction") + text("comment") !== "") rubricRows.push(readRubricRow(row, text, place));
  }
  const rowsOf = (items: RubricRow[]): Row[] => items.map(({ row }) => row);
  const isSameRubric = earlier !== undefined && areSame(rowsOf(earlier.rubricRows), rowsOf(rubricRows));
  return {
    file,
    lab,
    table,
    marks,
    rubricRows,
    rubric: isSameRubric ? earlier.rubric : rubricOf(variants, rubricRows),
  };
}

function readRubricRow(row: Row, text: (column: Column) => string, place: string): RubricRow {
  const [id, ...others] = itemsIn(text("rubric items"));
  const deduct = numberOf(text("rubric deduction"));
  if (id === undefined || others.length > 0 || text("check") === "" || text("comment") === "") {
    throw new InputError(`${place}: a rubric item needs a check, a comment, and one word as its id in "rubric items".`);
  }
  if (deduct === undefined) {
    throw new InputError(
      `${place}: a deduction should be a number such as 2 or 0.5, not "${text("rubric deduction")}".`,
    );
  }
  return { row, check: text("check"), id, deduct, comment: withPlainLineEnds(text("comment")) };
}

function readMark(row: Row, text: (column: Column) => string, deadline: Deadline | undefined, place: string): Mark {
  const points = numberOf(text("points"));
  if (text("points") !== "" && points === undefined) {
    throw new InputError(`${place}: points should be a number such as 2 or 2.5, or blank, not "${text("points")}".`);
  }
  if (points !== undefined && text("check") === "") {
    throw new InputError(`${place}: these points have no check. Give its id, or ${TOTAL} to set the whole score.`);
  }
  return {
    row,
    id: text("id"),
    member: text("group member").replace(/^all$/i, ALL) || undefined,
    check: ["", TOTAL].includes(text("check").toLowerCase()) ? TOTAL : text("check"),
    points,
    items: itemsIn(text("rubric items")),
    max: numberOf(text("max")),
    code: text("code").toLowerCase(),
    comment: withPlainLineEnds(text("comment")) || undefined,
    by: text("marked by") || undefined,
    extension: text("extension") ? readExtension(text("extension"), deadline, place) : undefined,
    submitted: text("submitted") ? readSubmitted(text("submitted"), deadline, place) : undefined,
  };
}

function readExtension(text: string, deadline: Deadline | undefined, place: string): DateTime {
  const due = DateTime.fromISO(deadline?.due ?? "1970-01-01", { zone: deadline?.zone ?? "utc" });
  const [, number = "", unit] = /^([+\d.,]+)\s*(d|days?|h|hours?)?$/i.exec(text) ?? [];
  const amount = numberOf(number);
  if (amount !== undefined && unit === undefined) {
    throw new InputError(`${place}: an extension of "${text}" needs its unit, as in "2 days" or "12 hours".`);
  }
  if (amount !== undefined) return due.plus(/^d/i.test(unit ?? "") ? { days: amount } : { hours: amount });
  const { time } = readTime(text, deadline?.zone ?? "utc", place);
  if (time < due) throw new InputError(`${place}: the extension to "${text}" ends before the lab is due.`);
  return time;
}

function readSubmitted(text: string, deadline: Deadline | undefined, place: string): DateTime {
  const { time, hasClock } = readTime(text, deadline?.zone ?? "utc", place);
  if (!hasClock) throw new InputError(`${place}: "${text}" needs the time of day too, as in 2027-03-05T23:59.`);
  return time;
}
