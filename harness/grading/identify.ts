import type { LanguageVariant } from "../model/lab.ts";
import { EXTENSIONS } from "../model/language.ts";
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

const TOOLING = /(\.d|\.config|\.workspace|^module-info|^package-info)$/i;
const TEST_NAME = /\.(test|spec)$/i;
const TEST_IMPORT =
  /^[ \t]*import\s+(static\s+)?(org\.junit|junit|org\.testng)\.|^(import\b.*|\}) from ["'](vitest|node:test|@jest\/globals)["']/m;
const PUBLIC_JAVA_TYPE = /^public (?:(?:abstract|final|sealed) )*(?:class|interface|enum|record) +([\w$]+)/m;

/** Works out what each of the files in the edition's language was meant to be called. */
export function identify(variant: LanguageVariant, handedIn: SourceFile[]): Identified {
  const known = [...variant.submit.flat(), ...variant.provided.map(({ name }) => stemOf(name))];
  const identified: Identified = { files: [], leftOut: [] };
  const keep = (file: SourceFile, stem: string): void => {
    identified.files.push({ ...file, name: stem + EXTENSIONS[variant.language] });
  };
  const others: Candidate[] = [];
  for (const file of handedIn) {
    const parsed = parseSourceName(file.name);
    if (parsed?.language !== variant.language) continue;
    const { stem } = parsed;
    const bare = withoutCopyMarks(stem);
    const name = known.find((name) => name === stem) ?? known.find((name) => name.toLowerCase() === bare.toLowerCase());
    if (name !== undefined) keep(file, name);
    else if (TEST_NAME.test(bare) || TEST_IMPORT.test(file.text)) identified.leftOut.push(file);
    else if (!TOOLING.test(bare)) others.push({ file, stem });
  }

  // These are guesses, so they give way to a file that has the name already.
  const taken = new Set([...identified.files.map(({ name }) => stemOf(name)), ...others.map(({ stem }) => stem)]);
  const absent = known.filter((name) => !taken.has(name));
  for (const candidate of others) {
    const { file, stem } = candidate;
    const declared = variant.language === "java" ? declaredType(file) : undefined;
    const meant = absent.find((name) => letters(name) === letters(withoutCopyMarks(stem)));
    if (declared !== undefined && declared !== stem && taken.has(declared)) identified.leftOut.push(file);
    else keep(file, declared ?? meant ?? usedName(candidate, handedIn));
  }
  return identified;
}

/** Java ties a file's name to its public type. */
function declaredType({ text }: SourceFile): string | undefined {
  return PUBLIC_JAVA_TYPE.exec(text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, ""))?.[1];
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
