import { indexBy } from "../lists.ts";
import type { Submitter } from "./downloads/attempt.ts";
import { findGroups, type Group } from "./groups.ts";
import { match } from "./match.ts";
import { type Person, personOf } from "./roster.ts";

/** Someone who gets a grade: a submission's sender, or one member of its group. */
export interface Author extends Person {
  /** The id of their grade, which no other author has. */
  id: string;
  submitter: Submitter;
  team?: Group;
  /** Their row of the roster. */
  listed?: Person;
}

export interface Authors {
  authors: Author[];
  /** Those whose group handed in work that could not be given to them. */
  undecided: Person[];
  warnings: string[];
}

/** Finds who gets each submission's grade. Groups come from Moodle's worksheet if it has them, or else the roster. */
export function findAuthors(submitters: Submitter[], roster: Person[] = [], gradebook: Person[] = []): Authors {
  const worksheet = gradebook.filter(({ participant }) => participant !== undefined);
  const list = worksheet.some(({ group }) => group !== undefined) ? worksheet : roster;
  const { bySubmitter, undecided, warnings } = findGroups(submitters, list);
  const found = submitters.flatMap((submitter): Author[] => {
    const team = bySubmitter.get(submitter);
    if (team === undefined) return [{ ...personOf(submitter), id: submitter.id, submitter }];
    return team.members.map((member) => {
      const id = member === team.sender ? submitter.id : (member.ids[0] ?? member.name ?? "");
      const needsName = submitter.lms === "Moodle" && member.participant === undefined;
      const listed = list === roster ? member : undefined;
      return { id, ids: [id, ...member.ids], name: member.name, needsName, submitter, team, listed };
    });
  });

  const taken = new Set(found.map(({ listed }) => listed));
  const matched = match(
    found.filter(({ listed }) => listed === undefined),
    roster,
  );
  const alike = indexBy(found, ({ id }) => [id]);
  const authors = found.map((author): Author => {
    const other = matched.get(author);
    const listed = author.listed ?? (taken.has(other) ? undefined : other);
    const rivals = alike.get(author.id) ?? [];
    // A member's number may also be that of a Moodle group which isn't listed.
    const id = author.team && rivals.length > 1 ? `${author.id} (${rivals.indexOf(author) + 1})` : author.id;
    const ids = [...author.ids, ...(listed?.ids ?? [])];
    const needsName = author.needsName && (author.team !== undefined || listed?.name === undefined);
    return { ...author, id, ids, name: listed?.name ?? author.name, needsName, listed };
  });
  return { authors, undecided, warnings };
}
