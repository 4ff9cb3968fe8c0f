import { InputError } from "../../model/errors.ts";
import { textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { cellOf, type HeaderRule, headingOf, readTable, type Table } from "../csv/table.ts";

/** A student, as one file knows them. */
export interface Person {
  /** Ids, usernames and addresses, the main one first. */
  ids: string[];
  name?: string;
}

export interface ListedPerson extends Person {
  /** More than one where a student is listed once for each section. */
  rows: Row[];
}

const ID =
  /^((student|user|sisuser|sislogin|login|net|orgdefined|canvas|participant|github)?id(number)?|identifier|sid|student(number|no)|(github)?(username|login)|github|(student)?email(address)?)$/;
const NAME = /^((student|full)?name|student)$/;
const FIRST_NAME = /^(first|given|fore)(name)?$/;
const LAST_NAME = /^(last|family|sur)(name)?$/;

/** Rows that a spreadsheet or Canvas adds, which aren't students. */
const NOBODY = /^(|total|average|pointspossible|studenttest|teststudent)$/;

export const PEOPLE: HeaderRule = {
  fits: (headings) => headings.some((heading) => ID.test(heading) || NAME.test(heading) || LAST_NAME.test(heading)),
  described: "a list of students, such as id, username, email or name",
};

/** Any CSV with a column that says who each row is, which an LMS's gradebook is too. */
export function readRoster(file: string): ListedPerson[] {
  return peopleIn(readTable(file, PEOPLE));
}

export function peopleIn({ file, header, rows }: Table): ListedPerson[] {
  const headings = header.cells.map(headingOf);
  const idColumns = headings.flatMap((heading, column) => (ID.test(heading) ? [column] : []));
  const [full, first, last] = [NAME, FIRST_NAME, LAST_NAME].map((kind) => headings.findIndex((one) => kind.test(one)));
  const people = new Map<string, ListedPerson>();
  for (const row of rows) {
    const text = (column = -1): string => textOfCell(cellOf(row, column)).replace(/\s+/g, " ");
    const ids = idColumns.map((column) => text(column).replace(/^(#|participant )/i, "")).filter(Boolean);
    const name = text(full) || `${text(first)} ${text(last)}`.trim() || undefined;
    const repeatsHeader = row.cells.map(headingOf).join() === headings.join();
    if (NOBODY.test(headingOf(name ?? "") || headingOf(ids.join())) || repeatsHeader) continue;
    // Rows with only a name may be two students.
    const key = ids.length > 0 ? JSON.stringify([ids, name]) : `line ${row.line}`;
    people.set(key, { ids, name, rows: [...(people.get(key)?.rows ?? []), row] });
  }
  if (people.size === 0) throw new InputError(`${file}:${header.line}: no students are listed under these headings.`);
  return [...people.values()];
}

/** `Nia Okafor (48213)`. */
export function showPerson({ ids: [id], name }: Person): string {
  return name && id && name !== id ? `${name} (${id})` : (name ?? id ?? "");
}
