import { InputError } from "../../model/errors.ts";
import type { Lab } from "../../model/lab.ts";
import { listOf } from "../../model/text.ts";
import { cellOf, headingOf, numberOf, readTable, type Table } from "../csv/table.ts";
import type { Lms } from "../intake/downloads/attempt.ts";
import { headingsOf, isWorksheet, MOODLE_LANGUAGES } from "../intake/moodle-words.ts";
import { type ListedPerson, PEOPLE, peopleIn } from "../intake/roster.ts";

/** An LMS's own export, and the place in it for one lab's scores. */
export interface Gradebook {
  table: Table;
  people: ListedPerson[];
  column: number;
  lms?: Lms;
  /** What the LMS has the assignment out of. */
  max?: number;
}

/** The suffix that Canvas, Brightspace or Blackboard adds to an assignment's title in a heading. */
const AFTER_TITLE = /\s*(\(\d+\)|Points Grade(\s*<.*>)?|(\[[^[\]]*\]\s*)?\|\s*\d+)\s*$/i;
/** `[Total Pts: 20 Score] |526963`. A column that Blackboard calculates has words before its number. */
const BLACKBOARD = /\[[^[\]:]*:\s*(?<calculated>[^\d\]]*)(?<max>[\d.,]+)\s*(?<display>[^\]]*)\]\s*\|\s*\d+\s*$/;
const MOODLE = "grade";

export function readGradebook(file: string, lab: Pick<Lab, "id" | "title">, wanted?: string): Gradebook {
  const table = readTable(file, PEOPLE);
  const column = findColumn(table, lab, wanted);
  const heading = cellOf(table.header, column);
  const display = BLACKBOARD.exec(heading)?.groups?.display ?? "";
  if (/^(percent|letter|text|complete)/i.test(display)) {
    const fix = "In Blackboard, set its primary display to Score and export it again.";
    throw new InputError(`${file}:${table.header.line}: "${heading}" doesn't hold points. ${fix}`);
  }
  return { table, people: peopleIn(table), column, lms: lmsOf(table, heading), max: maxOf(table, column) };
}

function lmsOf(table: Table, heading: string): Lms | undefined {
  const headings = headingsOf(table);
  if (isWorksheet(table)) return "Moodle";
  if (/\|\s*\d+$/.test(heading)) return "Blackboard";
  if (/Points Grade/i.test(heading)) return "Brightspace";
  const isCanvas = headings.includes("id") && (/\(\d+\)$/.test(heading) || headings.includes("section"));
  return isCanvas && (headings.includes("student") || headings.includes("lastname")) ? "Canvas" : undefined;
}

function findColumn(table: Table, lab: Pick<Lab, "id" | "title">, wanted: string | undefined): number {
  const { file, header } = table;
  const headings = headingsOf(table);
  const columns = header.cells
    .map((heading, at) => ({ heading, at, title: heading.normalize("NFKC").replace(AFTER_TITLE, "") }))
    .filter(({ heading, at }) => at > 0 && heading !== "" && !PEOPLE.fits([headingOf(heading)]));
  type Columns = typeof columns;
  const assignments = columns.filter(
    ({ heading, title, at }) =>
      (title !== heading.normalize("NFKC") && !BLACKBOARD.exec(heading)?.groups?.calculated) || headings[at] === MOODLE,
  );
  const named = (names: string[], among: Columns): Columns[] => [
    among.filter(({ heading }) => names.some((name) => words(heading) === words(name))),
    among.filter(({ title }) => names.some((name) => headingOf(title) === headingOf(name))),
    assignments.filter(({ heading }) => names.some((name) => words(heading).includes(words(name)))),
  ];
  const tries = wanted === undefined ? [...named([lab.id, lab.title], columns), assignments] : named([wanted], columns);
  const found = tries.find(({ length }) => length > 0) ?? [];
  if (found[0] !== undefined && found.length === 1) return found[0].at;

  const choices = [found, assignments, columns].find(({ length }) => length > 0) ?? [];
  const problem = found.length > 0 ? "more than one column could be" : "no column is";
  const fix =
    choices.length > 0
      ? `Choose with --column, from ${listOf(
          choices.map(({ heading }) => `"${heading}"`),
          "or",
        )}.`
      : "Export the gradebook with the assignment in it.";
  const language = assignments.length === 0 ? ` ${MOODLE_LANGUAGES}` : "";
  throw new InputError(`${file}:${header.line}: ${problem} for "${wanted ?? lab.title}". ${fix}${language}`);
}

/** Puts spaces around each word, so that `Lab 1` is not found in `Lab 10`. */
function words(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

function maxOf(table: Table, column: number): number | undefined {
  const { header, rows } = table;
  const canvas = rows.find(({ cells }) => cells.map(headingOf).includes("pointspossible"));
  if (canvas !== undefined) return numberOf(cellOf(canvas, column));
  const moodle = headingsOf(table).indexOf("maximumgrade");
  const brightspace = /MaxPoints:\s*([\d.,]+)/i.exec(cellOf(header, column))?.[1];
  const blackboard = BLACKBOARD.exec(cellOf(header, column))?.groups?.max;
  return [brightspace ?? blackboard ?? "", ...rows.map((row) => cellOf(row, moodle))].map(numberOf).find(Boolean);
}
