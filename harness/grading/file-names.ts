import { LANGUAGES, languageOf } from "../languages/index.ts";
import type { Language } from "../model/source.ts";
import { listOf } from "../model/text.ts";

// What an LMS, a browser or a file manager adds when a name is taken.
const COPY_MARK = /(-\d+|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d+\)|( -)? copy| \d+)$/i;

interface SourceName {
  language: Language;
  stem: string;
  extension: string;
}

/** A source file's language, and its name without an extension. It sees through `Die.JAVA` and `Die.java.txt`. */
export function parseSourceName(name: string): SourceName | undefined {
  const bare = /\.txt$/i.test(name) ? withoutCopyMarks(name.slice(0, -".txt".length)) : name;
  for (const { id: language, extension: usual, untypedExtensions } of LANGUAGES) {
    const extension = [usual, ...untypedExtensions].find((one) => bare.toLowerCase().endsWith(one));
    if (extension === undefined) continue;
    const stem = bare.slice(0, -extension.length);
    // An editor that hides extensions saves `Die.java.java`.
    return {
      language,
      extension,
      stem: stem.toLowerCase().endsWith(extension) ? stem.slice(0, -extension.length) : stem,
    };
  }
  return undefined;
}

/** Whether it is source such as plain JavaScript, which tools also generate. */
export function isUntypedName(name: string): boolean {
  const parsed = parseSourceName(name);
  return parsed !== undefined && parsed.extension !== languageOf(parsed.language).extension;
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

/** The expected name that this is a copy of. Marks come off one at a time, since `part-1-2` may be `part-1`. */
export function expectedName(stem: string, expected: string[]): string | undefined {
  if (expected.includes(stem)) return stem;
  for (let bare = stem.trim(); ; bare = bare.replace(COPY_MARK, "")) {
    const name = expected.find((one) => one.toLowerCase() === bare.toLowerCase());
    if (name !== undefined || !COPY_MARK.test(bare)) return name;
  }
}

/** Names for a sentence: `a, b and c`, or the first few of many. */
export function listNames(names: string[]): string {
  const shown = names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names;
  return listOf(shown);
}
