import { languageOf } from "../languages/index.ts";
import { testFilesOf } from "../languages/test-files.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { baseNameOf, type SourceFile, stemOf } from "../model/source.ts";
import { expectedName, parseSourceName, withoutCopyMarks } from "./file-names.ts";

export interface Identified {
  /** Each under the name that it was meant to have, which two may share. */
  files: SourceFile[];
  /** Tests, and old versions kept under another name. */
  leftOut: SourceFile[];
  /** Files for build tools, such as type declarations. */
  tooling: SourceFile[];
}

interface Candidate {
  file: SourceFile;
  stem: string;
  extension: string;
}

/** Each search reads every file, so only this many names are searched for. */
export const MAX_SEARCHES = 50;

/** Works out what each of the files in the variant's language was meant to be called. */
export function identify(variant: LanguageVariant, handedIn: SourceFile[]): Identified {
  const language = languageOf(variant.language);
  const known = knownNames(variant);
  const identified: Identified = { files: [], leftOut: [], tooling: [] };
  const keep = ({ file, extension }: Candidate, stem: string): void => {
    identified.files.push({ ...file, name: stem + extension });
  };
  const others: Candidate[] = [];
  const tests: Candidate[] = [];
  for (const file of handedIn) {
    const parsed = parseSourceName(baseNameOf(file.name));
    if (parsed?.language !== variant.language) continue;
    const { stem } = parsed;
    const candidate = { ...parsed, file };
    const bare = withoutCopyMarks(stem);
    const name = expectedName(stem, known);
    if (name !== undefined) keep(candidate, name);
    else if (language.isTest(bare, file.text)) tests.push(candidate);
    else if (language.isTooling(bare)) identified.tooling.push(file);
    else others.push(candidate);
  }

  // These are guesses, so they give way to a file that has the name already.
  const taken = new Set([...identified.files.map(({ name }) => stemOf(name)), ...others.map(({ stem }) => stem)]);
  const absent = known.filter((name) => !taken.has(name));
  const absentTests = testFilesOf(variant).filter((name) => absent.includes(name));
  for (const candidate of tests) {
    const declared = language.requiredStem?.(candidate.file.text);
    const spelt = letters(withoutCopyMarks(candidate.stem).replace(/\.spec$/, ".test"));
    const meant = absentTests.find((name) => (declared === undefined ? letters(name) === spelt : name === declared));
    if (meant === undefined) identified.leftOut.push(candidate.file);
    else keep(candidate, meant);
  }
  let searches = 0;
  // A helper's `-1` is a copy mark, unless the other files know it by that name.
  const usedName = ({ file, stem }: Candidate): string => {
    const bare = withoutCopyMarks(stem);
    if (bare === "" || bare === stem || ++searches > MAX_SEARCHES) return stem;
    return handedIn.some((other) => other !== file && other.text.includes(stem)) ? stem : bare;
  };
  for (const candidate of others) {
    const { file, stem } = candidate;
    const declared = language.requiredStem?.(file.text);
    const meant = absent.find((name) => letters(name) === letters(withoutCopyMarks(stem)));
    if (declared !== undefined && declared !== stem && taken.has(declared))
      identified.leftOut.push({ ...file, name: declared + language.extension });
    else keep(candidate, declared ?? meant ?? usedName(candidate));
  }
  return identified;
}

/** The names of the lab's own files, without extensions. */
export function knownNames({ submit, provided }: LanguageVariant): string[] {
  return [...submit.flat(), ...provided.map(({ name }) => stemOf(name))];
}

/** The same for `RegularDie` and `regular-die`. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[-_. ]/g, "");
}
