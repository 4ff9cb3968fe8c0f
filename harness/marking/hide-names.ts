import type { Person } from "../course/intake/roster.ts";

export type Mask = (text: string) => string;

/** Shorter ids could be any number or word in the code. */
const SHORTEST_ID = 4;

/** Covers these people's names and ids wherever they stand as whole words, such as in a header comment. */
export function maskOf(people: Person[]): Mask {
  const ids = people.flatMap((person) => person.ids).filter(({ length }) => length >= SHORTEST_ID);
  // A folder is often named like `ada-lovelace`, and is then all that gives a name.
  const names = people.flatMap(({ name, ids }) => (name ?? ids.join(" ")).match(/\p{L}[\p{L}\p{M}]+/gu) ?? []);
  const capitalised = names.map((word) => word.replace(/^./u, (first) => first.toUpperCase()));
  const words = [...ids, ...capitalised].sort((a, b) => b.length - a.length);
  if (words.length === 0) return (text) => text;
  const choices = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${choices})(?![\\p{L}\\p{N}])`, "gu");
  return (text) => text.replace(pattern, "▒▒▒");
}

/** A copy of plain data with every text masked, apart from the values that select something. */
export function masked<Data>(data: Data, mask: Mask): Data {
  return JSON.parse(JSON.stringify(data), (key, value) =>
    typeof value === "string" && key !== "by" ? mask(value) : value,
  );
}
