import { existsSync, statSync } from "node:fs";
import { DateTime } from "luxon";
import { InputError } from "../../model/errors.ts";
import type { Deadline, Lab } from "../../model/lab.ts";
import { withPlainLineEnds } from "../../model/text.ts";
import { textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, type HeaderRule, headingOf, numberOf, readTable, type Table } from "../csv/table.ts";
import type { Timing } from "./lateness.ts";
import { readTime } from "./times.ts";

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

export type Column = (typeof COLUMNS)[number];

/** A row with this in its `check` column is about the whole submission. No check can have this id. */
export const TOTAL = "(total)";

/** A row with this in its `group member` column is for the whole group. */
export const ALL = "all";

export interface MarksFile {
  file: string;
  /** The id of the lab that it is read for. */
  lab: string;
  /** Absent until the file exists. */
  table?: Table;
  marks: Mark[];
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
  /** What the points were out of, and the code that they were given for. */
  max?: number;
  code: string;
  comment?: string;
}

const MARKS: HeaderRule = {
  fits: (headings) => ["id", "check", "points"].every((heading) => headings.includes(heading)),
  described: "a marks file: id, check and points. To start one, name a file that doesn't exist yet",
};

export function readMarks(file: string, { id: lab, deadline }: Pick<Lab, "id" | "deadline">): MarksFile {
  if (!existsSync(file) || statSync(file).size === 0) return { file, lab, marks: [] };
  const table = readTable(file, MARKS);
  const headings = table.header.cells.map(headingOf);
  const twice = COLUMNS.find((column) => headings.filter((heading) => heading === headingOf(column)).length > 1);
  if (twice !== undefined) throw new InputError(`${file}:${table.header.line}: two columns are called "${twice}".`);

  const marks = table.rows.flatMap((row): Mark[] => {
    const text = (column: Column): string => textOfCell(cellOf(row, headings.indexOf(headingOf(column))));
    // Rows without a student are the staff's own, such as a sum or a second header.
    const isNobody = /^(total)?$/.test(headingOf(text("id"))) && text("check") === "";
    if (isNobody || headingOf(text("points")) === "points") return [];
    const owner = text("labgrade lab").replace(/^lab /, "");
    if (owner !== "" && owner !== lab) {
      const fix = `Give ${lab} a marks file of its own. If the lab was renamed, clear the column "labgrade lab".`;
      throw new InputError(`${file}:${row.line}: this row is for the lab ${owner}. ${fix}`);
    }
    return [readMark(row, text, deadline, `${file}:${row.line}`)];
  });
  return { file, lab, table, marks };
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
    max: numberOf(text("max")),
    code: text("code").toLowerCase(),
    comment: withPlainLineEnds(text("comment")) || undefined,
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
