import type { Person } from "./roster.ts";

type Index<T> = Map<string, T[]>;

/**
 * Finds each of those who handed in on a list: by an id, or failing that by their name. Where two could be meant,
 * or two would get the same place, there is no match, since a wrong one gives a student someone else's grade.
 */
export function match<S extends Person, T extends Person>(senders: S[], listed: T[]): Map<S, T> {
  const byId = indexBy(listed, ({ ids }) => ids.flatMap(keysOf));
  const byName = indexBy(listed, ({ name }) => spellings(name));
  const prefix = clonePrefix(senders, byId);
  const withName = ({ name, ids: [id] }: Person): T[] => spellings(name ?? id).flatMap((key) => byName.get(key) ?? []);
  // One service's numbers can happen to equal another's. A name listed under other ids shows that they are two kinds.
  const namesakes = senders.filter((sender) => withName(sender).length > 0);
  const confirmed = namesakes.filter((sender) =>
    withName(sender).some(({ ids }) => ids.map(idKey).includes(idKey(sender.ids[0] ?? ""))),
  );
  const numbersDiffer = confirmed.length < namesakes.length;
  // Where most are listed under their number, one whose number isn't there is someone else of the same name.
  const numbered = ({ ids: [id = ""] }: Person): boolean => /^\d+$/.test(id);
  const numbersRule = confirmed.filter(numbered).length > senders.length / 2;
  const withNameAlone = (sender: S): T[] => (numbersRule && numbered(sender) ? [] : withName(sender));
  const withId = (sender: S): T[] => {
    const ids = sender.ids.map((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id));
    for (const key of [...sender.ids, ...ids].flatMap(keysOf)) {
      const suspect = numbersDiffer && /^\d+$/.test(key);
      const found = (byId.get(key) ?? []).filter((person) => !suspect || couldBeOne(sender, person));
      const main = found.filter(({ ids: [id = ""] }) => idKey(id) === key);
      if (found.length > 0) return main.length > 0 ? main : found;
    }
    return [];
  };

  const matches = new Map<S, T>();
  for (const find of [withId, withNameAlone]) {
    const taken = new Set(matches.values());
    const claims = senders
      .filter((sender) => !matches.has(sender))
      .map((sender) => ({ sender, found: [...new Set(find(sender))] }));
    const rivals = indexBy(claims, ({ found }) => found);
    for (const { sender, found } of claims) {
      const [person, ...others] = found;
      if (person === undefined || others.length > 0 || taken.has(person)) continue;
      if (rivals.get(person)?.length === 1) matches.set(sender, person);
    }
  }
  return matches;
}

/** An id as it survives a spreadsheet, which drops leading zeros. */
export function idKey(id: string): string {
  return id
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
}

export function indexBy<T, K>(items: T[], keysOf: (item: T) => K[]): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!index.get(key)?.push(item)) index.set(key, [item]);
    }
  }
  return index;
}

/** An address stands for its username too. */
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

/** The name run together as Canvas has it, with any of its words first. */
function spellings(name: string | undefined): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(""));
}

function couldBeOne(a: Person, b: Person): boolean {
  const holdsWordOf = (one: Person, other: Person): boolean =>
    wordsOf(other.name).some((word) => !/^[a-z]$/.test(word) && wordsOf(one.name).join("").includes(word));
  return !a.name || !b.name || holdsWordOf(a, b) || holdsWordOf(b, a);
}

/** Clones are called `<assignment>-<login>`, and both parts may hold hyphens. The prefix that explains most wins. */
function clonePrefix<T>(senders: Person[], byId: Index<T>): string {
  const ids = senders.flatMap(({ ids }) => ids.slice(0, 1));
  const explained = indexBy(ids, (id) =>
    [0, ...[...id.matchAll(/[-_]/g)].map(({ index }) => index + 1)]
      .filter((at) => byId.has(idKey(id.slice(at))))
      .map((at) => id.slice(0, at)),
  );
  return [...explained].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}
