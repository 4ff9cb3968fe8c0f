import { indexBy } from "../lists.ts";
import type { Person } from "./roster.ts";

type Index<T> = Map<string, T[]>;

/**
 * Matches each submitter to a person on a list, by id or else by name. If two people fit, or two submitters fit one
 * person, there is no match, since a wrong one would give a student someone else's grade.
 */
export function match<S extends Person, T extends Person>(submitters: S[], listed: T[]): Map<S, T> {
  const byId = indexBy(listed, ({ ids }) => ids.flatMap(keysOf));
  const byName = indexBy(listed, ({ name }) => spellings(name));
  const prefix = clonePrefix(submitters, byId);
  const withName = ({ name, ids: [id] }: Person): T[] => spellings(name ?? id).flatMap((key) => byName.get(key) ?? []);
  // A name that is listed under a different id shows that the download and the list number students differently.
  // Equal numbers may then be a coincidence, so the names must agree too.
  const namesakes = submitters.filter((submitter) => withName(submitter).length > 0);
  const confirmed = namesakes.filter((submitter) =>
    withName(submitter).some(({ ids }) => ids.map(idKey).includes(idKey(submitter.ids[0] ?? ""))),
  );
  const numbersDiffer = confirmed.length < namesakes.length;
  // If most submitters are listed under their number, a matching name with another number is a different person.
  const numbered = ({ ids: [id = ""] }: Person): boolean => /^\d+$/.test(id);
  const numbersAreReliable = confirmed.filter(numbered).length > submitters.length / 2;
  const withNameAlone = (submitter: S): T[] => (numbersAreReliable && numbered(submitter) ? [] : withName(submitter));
  const withId = (submitter: S): T[] => {
    const ids = submitter.ids.map((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id));
    const number = submitter.number === undefined ? [] : [submitter.number];
    for (const key of [...number, ...submitter.ids, ...ids].flatMap(keysOf)) {
      const fits = (person: T): boolean =>
        submitter.needsName ? hasNameOf(submitter, person) : !numbersDiffer || couldBeOne(submitter, person);
      const found = (byId.get(key) ?? []).filter((person) => !/^\d+$/.test(key) || fits(person));
      const main = found.filter(({ ids: [id = ""] }) => idKey(id) === key);
      if (found.length > 0) return main.length > 0 ? main : found;
    }
    return [];
  };

  const matches = new Map<S, T>();
  for (const find of [withId, withNameAlone]) {
    const taken = new Set(matches.values());
    const claims = submitters
      .filter((submitter) => !matches.has(submitter))
      .map((submitter) => ({ submitter, found: [...new Set(find(submitter))] }));
    const rivals = indexBy(claims, ({ found }) => found);
    for (const { submitter, found } of claims) {
      const [person, ...others] = found;
      if (person === undefined || others.length > 0 || taken.has(person)) continue;
      if (rivals.get(person)?.length === 1) matches.set(submitter, person);
    }
  }
  return matches;
}

/** Normalises an id, so that it still matches after a spreadsheet has dropped its leading zeros. */
export function idKey(id: string): string {
  return id
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
}

/** An email address also matches the username before its `@`. */
function keysOf(id: string): string[] {
  return [idKey(id), idKey(id.replace(/(?<=.)@.*/, ""))];
}

function wordsOf(name = ""): string[] {
  return (
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Spells a name without spaces, as Canvas does, once for each word that could come first. */
function spellings(name: string | undefined): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function couldBeOne(a: Person, b: Person): boolean {
  const holdsWordOf = (one: Person, other: Person): boolean =>
    wordsOf(other.name).some((word) => !/^[a-z]$/.test(word) && wordsOf(one.name).join("").includes(word));
  return !a.name || !b.name || holdsWordOf(a, b) || holdsWordOf(b, a);
}

/** A site may add a username or a middle name. A worksheet with groups and no names has only groups' submissions. */
export function hasNameOf(submitter: Person, listed: Person): boolean {
  if (listed.name === undefined) return listed.group === undefined;
  const [fewer = [], more = []] = [wordsOf(submitter.name), wordsOf(listed.name)].sort((a, b) => a.length - b.length);
  const isPart = fewer.length > 1 && fewer.every((word) => more.includes(word));
  return isPart || spellings(listed.name).includes(wordsOf(submitter.name).join(""));
}

/** Clones are called `<assignment>-<login>`, and both parts may hold hyphens. The prefix that matches most ids wins. */
function clonePrefix<T>(submitters: Person[], byId: Index<T>): string {
  const ids = submitters.flatMap(({ ids }) => ids.slice(0, 1));
  const explained = indexBy(ids, (id) =>
    [0, ...[...id.matchAll(/[-_]/g)].map(({ index }) => index + 1)]
      .filter((at) => byId.has(idKey(id.slice(at))))
      .map((at) => id.slice(0, at)),
  );
  return [...explained].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}
