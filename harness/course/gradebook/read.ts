import { InputError } from "../../model/errors.ts";
import type { Lab } from "../../model/lab.ts";
import { listOf } from "../../model/text.ts";
import { cellOf, headingOf, numberOf, readTable, type Table } from "../csv/table.ts";
import { type ListedPerson, PEOPLE, peopleIn } from "../intake/roster.ts";

/** An LMS's own export, and the place in it for one lab's scores. */
export interface Gradebook {
  table: Table;
  people: ListedPerson[];
  column: number;
  /** What the LMS has the assignment out of. */
  max?: number;
}

/** The suffix that Canvas or Brightspace adds to an assignment's title in a heading. */
const AFTER_TITLE = /\s*(\(\d+\)|Points Grade(\s*<.*>)?)\s*$/i;
const MOODLE = "grade";

export function readGradebook(file: string, lab: Pick<Lab, "id" | "title">, wanted?: string): Gradebook {
  const table = readTable(file, PEOPLE);
  const column = findColumn(table, lab, wanted);
  return { table, people: peopleIn(table), column, max: maxOf(table, column) };
}

function findColumn({ file, header }: Table, lab: Pick<Lab, "id" | "title">, wanted: string | undefined): number {
  const columns = header.cells
    .map((heading, at) => ({ heading, at, title: heading.normalize("NFKC").replace(AFTER_TITLE, "") }))
    .filter(({ heading, at }) => at > 0 && heading !== "" && !PEOPLE.fits([headingOf(heading)]));
  type Columns = typeof columns;
  const assignments = columns.filter(
    ({ heading, title }) => title !== heading.normalize("NFKC") || headingOf(heading) === MOODLE,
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
  throw new InputError(`${file}:${header.line}: ${problem} for "${wanted ?? lab.title}". ${fix}`);
}

/** Puts spaces around each word, so that `Lab 1` is not found in `Lab 10`. */
function words(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

function maxOf({ header, rows }: Table, column: number): number | undefined {
  const canvas = rows.find(({ cells }) => cells.map(headingOf).includes("pointspossible"));
  if (canvas !== undefined) return numberOf(cellOf(canvas, column));
  const moodle = header.cells.findIndex((heading) => headingOf(heading) === "maximumgrade");
  const brightspace = /MaxPoints:\s*([\d.,]+)/i.exec(cellOf(header, column))?.[1];
  return [brightspace ?? "", ...rows.map((row) => cellOf(row, moodle))].map(numberOf).find(Boolean);
}
