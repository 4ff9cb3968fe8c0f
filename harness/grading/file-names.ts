import { LANGUAGE_IDS, languageOf } from "../languages/index.ts";
import type { Language } from "../model/source.ts";
import { listOf } from "../model/text.ts";

// What an LMS, a browser or a file manager adds when a name is taken.
const COPY_MARK = /(-\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d+\)|( -)? copy| \d+)$/i;

/** A source file's language, and its name without an extension. It sees through `Die.JAVA` and `Die.java.txt`. */
export function parseSourceName(name: string): { language: Language; stem: string } | undefined {
  const bare = /\.txt$/i.test(name) ? withoutCopyMarks(name.slice(0, -".txt".length)) : name;
  const has = (text: string, language: Language): boolean =>
    text.toLowerCase().endsWith(languageOf(language).extension);
  const language = LANGUAGE_IDS.find((candidate) => has(bare, candidate));
  if (language === undefined) return undefined;
  const { length } = languageOf(language).extension;
  const stem = bare.slice(0, -length);
  // An editor that hides extensions saves `Die.java.java`.
  return { language, stem: has(stem, language) ? stem.slice(0, -length) : stem };
}

export function isSourceName(name: string): boolean {
  return parseSourceName(name) !== undefined;
}

/** `Die` for `Die-1`, `Die (2)` and `Die - Copy`. */
export function withoutCopyMarks(stem: string): string {
  let bare = stem.trim();
  while (COPY_MARK.test(bare)) bare = bare.replace(COPY_MARK, "");
  return bare;
}

/** Names for a sentence: `a, b and c`, or the first few of many. */
export function listNames(names: string[]): string {
  const shown = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
  return listOf(shown);
}
