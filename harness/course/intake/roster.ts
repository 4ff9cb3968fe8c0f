import { InputError } from "../../model/errors.ts";
import { textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, type HeaderRule, headingOf, readTable, type Table } from "../csv/table.ts";
import type { Submitter } from "./downloads/attempt.ts";
import { headingsOf, inEnglish, isWorksheet, MOODLE_LANGUAGES, PARTICIPANT } from "./moodle-words.ts";

/** A student, as one file knows them. */
export interface Person {
  /** Ids, usernames and addresses, the main one first. */
  ids: string[];
  name?: string;
  /** A student number that is tried before the other ids. */
  number?: string;
  /** Whether an equal number proves nothing without the name, as Moodle numbers groups and participants alike. */
  needsName?: boolean;
  group?: string;
  /** Their number in a Moodle worksheet, which holds for that assignment alone. */
  participant?: string;
}

export interface ListedPerson extends Person {
  /** More than one where a student is listed once for each section. */
  rows: Row[];
}

const ID =
  /^((student|user|sisuser|sislogin|login|net|orgdefined|canvas|canvasuser|participant|github)?id(number)?|identifier|sid|student(number|no)|(github)?(username|login)|github|(student)?email(address)?)$/;
const NAME = /^((student|full)?name|student)$/;
const GROUP = /^(group|team)(name|number|no)?$/;
const FIRST_NAME = /^(first|given|fore)(name)?$/;
const LAST_NAME = /^(last|family|sur)(name)?$/;

/** Rows that a spreadsheet or Canvas adds, which aren't students. */
const NOBODY = /^(|total|average|pointspossible|studenttest|teststudent)$/;

/** What people type for a student who works alone, which must not make a group of all such students. */
const NO_GROUP = /^([-–—?.0]*|#?n\/?a|null|none|no|no ?(group|team)|solo|alone|individual|unassigned|tb[ad])$/i;

export const PEOPLE: HeaderRule = {
  fits: (headings) =>
    headings.map(inEnglish).some((heading) => [ID, NAME, LAST_NAME].some((kind) => kind.test(heading))),
  described: `a list of students, such as id, username, email or name. ${MOODLE_LANGUAGES.slice(0, -1)}`,
};

/** Any CSV with a column that says who each row is, which an LMS's gradebook is too. */
export function readRoster(file: string): ListedPerson[] {
  return peopleIn(readTable(file, PEOPLE));
}

export function peopleIn(table: Table): ListedPerson[] {
  const { file, header, rows } = table;
  const headings = headingsOf(table);
  const participants = isWorksheet(table) ? headings.indexOf("identifier") : -1;
  // The id that the LMS's download uses is the main one, wherever its column is.
  const isMain = (column: number): number => Number(column === participants || headings[column] === "canvasuserid");
  const idColumns = headings
    .flatMap((heading, column) => (ID.test(heading) ? [column] : []))
    .sort((a, b) => isMain(b) - isMain(a));
  const [full, first, last, team] = [NAME, FIRST_NAME, LAST_NAME, GROUP].map((kind) =>
    headings.findIndex((one) => kind.test(one)),
  );
  const people = new Map<string, ListedPerson>();
  const inSeveral = new Set<string>();
  for (const row of rows) {
    const text = (column = -1): string => textOfCell(cellOf(row, column)).replace(/\s+/g, " ");
    const participant = text(participants).replace(PARTICIPANT, "") || undefined;
    const ids = idColumns
      .map((column) => (column === participants ? (participant ?? "") : text(column).replace(/^(#|participant )/i, "")))
      .filter(Boolean);
    const name = text(full) || `${text(first)} ${text(last)}`.trim() || undefined;
    const repeatsHeader = row.cells.map(headingOf).join() === header.cells.map(headingOf).join();
    if (NOBODY.test(headingOf(name ?? "") || headingOf(ids.join())) || repeatsHeader) continue;
    // Rows with only a name may be two students.
    const key = ids.length > 0 ? JSON.stringify([ids, name]) : `line ${row.line}`;
    const before = people.get(key);
    const group = NO_GROUP.test(text(team)) ? before?.group : text(team);
    if (before?.group !== undefined && before.group !== group) inSeveral.add(key);
    people.set(key, { ids, name, group, participant, rows: [...(before?.rows ?? []), row] });
  }
  if (people.size === 0) throw new InputError(`${file}:${header.line}: no students are listed under these headings.`);
  // Nothing tells which of a student's groups is the one for this lab.
  return [...people].map(([key, person]) => (inSeveral.has(key) ? { ...person, group: undefined } : person));
}

/** Whoever handed in a submission, as the download knows them. */
export function personOf({ id, name, email, number, lms }: Submitter): Person {
  return { ids: email ? [id, email] : [id], name, number, needsName: lms === "Moodle" && name !== undefined };
}

/** `Nia Okafor (48213)`. */
export function showPerson({ ids: [id], name }: Person): string {
  return name && id && name !== id ? `${name} (${id})` : (name ?? id ?? "");
}
