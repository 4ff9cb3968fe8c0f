import type { LanguageVariant } from "../model/lab.ts";
import { folderOf, type SourceFile, stemOf } from "../model/source.ts";
import { languageOf } from "./index.ts";
import { follow } from "./uses.ts";

/** The files of tests that students write, without extensions, under every name that `submit` allows. */
export function testFilesOf({ checks, submit }: LanguageVariant): string[] {
  const named = checks.flatMap(({ needs }) => needs.testFiles);
  return submit.filter((names) => names.some((name) => named.includes(name))).flat();
}

/** Sets apart the tests that students write, with the files that only those use. They are never built as the program. */
export function splitTests(
  files: SourceFile[],
  variant: LanguageVariant,
): { program: SourceFile[]; tests: SourceFile[] } {
  const stems = testFilesOf(variant);
  const isTest = ({ name }: SourceFile): boolean => stems.includes(stemOf(name));
  if (!files.some(isTest)) return { program: files, tests: [] };
  const links = languageOf(variant.language).link(files, []);
  const required = [...variant.submit.flat(), ...variant.alsoChecked];
  const roots = files.filter((file) => !isTest(file) && required.includes(stemOf(file.name)));
  const provided = variant.provided.map((file) => ({ ...file, path: folderOf(roots[0]?.path ?? "") + file.name }));
  const used = new Set(follow([...roots, ...provided], links).files);
  const tests = follow(files.filter(isTest), links).files.filter((file) => isTest(file) || !used.has(file));
  return { program: files.filter((file) => !tests.includes(file)), tests };
}

/** The reference, without its model tests. */
export function solutionOf(variant: LanguageVariant): SourceFile[] {
  return splitTests(variant.referenceFiles, variant).program;
}
