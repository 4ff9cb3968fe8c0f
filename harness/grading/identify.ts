import { languageOf } from "../languages/index.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { type SourceFile, stemOf } from "../model/source.ts";
import { parseSourceName, withoutCopyMarks } from "./file-names.ts";

export interface Identified {
  /** Each under the name that it was meant to have, which two may share. */
  files: SourceFile[];
  /** Tests, and old versions kept under another name. */
  leftOut: SourceFile[];
}

interface Candidate {
  file: SourceFile;
  stem: string;
}

/** Works out what each of the files in the variant's language was meant to be called. */
export function identify(variant: LanguageVariant, handedIn: SourceFile[]): Identified {
  const language = languageOf(variant.language);
  const known = [...variant.submit.flat(), ...variant.provided.map(({ name }) => stemOf(name))];
  const identified: Identified = { files: [], leftOut: [] };
  const keep = (file: SourceFile, stem: string): void => {
    identified.files.push({ ...file, name: stem + language.extension });
  };
  const others: Candidate[] = [];
  for (const file of handedIn) {
    const parsed = parseSourceName(file.name);
    if (parsed?.language !== variant.language) continue;
    const { stem } = parsed;
    const bare = withoutCopyMarks(stem);
    const name = known.find((name) => name === stem) ?? known.find((name) => name.toLowerCase() === bare.toLowerCase());
    if (name !== undefined) keep(file, name);
    else if (language.isTest(bare, file.text)) identified.leftOut.push(file);
    else if (!language.isTooling(bare)) others.push({ file, stem });
  }

  // These are guesses, so they give way to a file that has the name already.
  const taken = new Set([...identified.files.map(({ name }) => stemOf(name)), ...others.map(({ stem }) => stem)]);
  const absent = known.filter((name) => !taken.has(name));
  for (const candidate of others) {
    const { file, stem } = candidate;
    const declared = language.requiredStem?.(file.text);
    const meant = absent.find((name) => letters(name) === letters(withoutCopyMarks(stem)));
    if (declared !== undefined && declared !== stem && taken.has(declared)) identified.leftOut.push(file);
    else keep(file, declared ?? meant ?? usedName(candidate, handedIn));
  }
  return identified;
}

/** The same for `RegularDie` and `regular-die`. */
function letters(name: string): string {
  return name.toLowerCase().replace(/[-_. ]/g, "");
}

/** A helper's `-1` is a copy mark, unless the other files know it by that name. */
function usedName({ file, stem }: Candidate, all: SourceFile[]): string {
  const bare = withoutCopyMarks(stem);
  return bare === "" || bare === stem || all.some((other) => other !== file && other.text.includes(stem)) ? stem : bare;
}
