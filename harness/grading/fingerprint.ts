import { areAlike } from "../languages/uses.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { type SourceFile, stemOf } from "../model/source.ts";
import { groupBy } from "./choose.ts";
import { MAX_SEARCHES } from "./identify.ts";

/**
 * The files that a fingerprint covers. Stored marks are tied to it, so this rule must not change with what is graded.
 * It covers all source but tests, provided files and unmentioned files of one name. Where files of one name differ and
 * are mentioned, it covers everything that was handed in.
 */
export function fingerprinted(
  variant: LanguageVariant,
  identified: SourceFile[],
  handedIn: SourceFile[],
): SourceFile[] {
  const own = identified.filter(({ name }) => !variant.provided.some((file) => file.name === name));
  const groups = [...groupBy(own, ({ name }) => name)];
  const isNeeded = ([name]: [string, SourceFile[]], searches: number): boolean =>
    searches >= MAX_SEARCHES ||
    variant.submit.flat().includes(stemOf(name)) ||
    own.some((file) => file.name !== name && file.text.includes(stemOf(name)));
  if (groups.filter(([, copies]) => !areAlike(copies)).some(isNeeded)) return handedIn;
  return groups.flatMap(([, copies]) =>
    areAlike(copies) ? copies.toSorted((a, b) => a.path.length - b.path.length).slice(0, 1) : [],
  );
}
