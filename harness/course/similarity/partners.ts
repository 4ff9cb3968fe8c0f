import type { Author } from "../intake/authors.ts";
import { indexBy } from "../lists.ts";

/** A roster's group with more submissions than this is a tutorial, whose students work alone. */
const LARGEST_GROUP = 6;

/** A key by student's id, which those who may have the same code share. Members may each have handed in a copy. */
export function groupKeysOf(authors: Author[]): Map<string, string | undefined> {
  const listed = indexBy(authors, (author) => [author.listed?.group?.toLowerCase()]);
  const keyOf = (author: Author): string | undefined => {
    const name = author.listed?.group?.toLowerCase();
    const isSmall = (listed.get(name)?.length ?? 0) <= LARGEST_GROUP;
    return author.submitter.sharedId ?? author.team?.name.toLowerCase() ?? (isSmall ? name : undefined);
  };
  return new Map(authors.map((author) => [author.id, keyOf(author)]));
}
