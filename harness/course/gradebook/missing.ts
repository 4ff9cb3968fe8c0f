import { cellOf, headingOf } from "../csv/table.ts";
import type { Author } from "../intake/authors.ts";
import { hasNameOf, idKey, match } from "../intake/match.ts";
import type { ListedPerson, Person } from "../intake/roster.ts";
import type { Gradebook } from "./read.ts";

/** What else is known of the class, which may show that a student's work isn't missing. */
export interface MissingWork {
  roster?: Person[];
  /** Those who may yet get a score from their group or the marks file. */
  expected: Person[];
  /** Whether the download has source that belongs to no submission. */
  hasLooseFiles: boolean;
}

/** Canvas's own test student, who is in a download but is nobody's namesake. */
const TEST_STUDENT = /^(studenttest|teststudent)$/;

/** Canvas files a group's work under the group's name and one member's id, so the other members seem to have none. */
export function mayBeUnlistedGroup({ team, submitter: { lms, name } }: Author, listed: Person | undefined): boolean {
  if (team !== undefined || lms !== "Canvas" || name === undefined || listed?.name === undefined) return false;
  return !hasNameOf({ ids: [], name }, listed);
}

/** Whether this work, whose authors are unknown, could belong to a student who seems to have handed in nothing. */
export function hasUnownedWork(strangers: Person[], { hasLooseFiles }: MissingWork): boolean {
  return hasLooseFiles || strangers.some(({ name = "" }) => !TEST_STUDENT.test(headingOf(name)));
}

/** Why each of these students without a submission must not get a zero. Those who may get one are left out. */
export function zeroRefusals(
  { table, column, people, lms }: Gradebook,
  absent: ListedPerson[],
  strangers: Person[],
  missing: MissingWork,
): Map<ListedPerson, string> {
  const isDoubtful = hasUnownedWork(strangers, missing);
  const onRoster = missing.roster && match(people, missing.roster);
  const isExpected = expectedTest(missing.expected);
  const status = lms === "Moodle" ? table.header.cells.map(headingOf).indexOf("status") : -1;
  const refusalOf = (person: ListedPerson): string | undefined => {
    const { rows } = person;
    const listed = onRoster?.get(person);
    if (rows.some((row) => !/^-?$/.test(cellOf(row, column)))) return "no submission, but the cell isn't empty";
    if (rows.some((row) => /^(submitted|zur bewertung abgegeben)|extension/i.test(cellOf(row, status)))) {
      return "not in the download, but Moodle has a submission or an extension";
    }
    if (onRoster !== undefined && listed === undefined) return "no submission, and not on the roster";
    if (isExpected(person) || (listed && isExpected(listed)))
      return "no submission, but a group's work or a mark waits";
    return isDoubtful ? "no zero while some work's authors are unknown" : undefined;
  };
  return new Map(
    absent.flatMap((person) => {
      const refusal = refusalOf(person);
      return refusal === undefined ? [] : [[person, refusal] as const];
    }),
  );
}

/** Any id or name in common is enough here, since a mistake only holds back a zero. */
export function expectedTest(expected: Person[]): (person: Person) => boolean {
  const keysOf = ({ ids, name }: Person): string[] => [...ids, ...(name ? [name] : [])].map(idKey);
  const keys = new Set(expected.flatMap(keysOf));
  return (person) => keysOf(person).some((key) => keys.has(key));
}
