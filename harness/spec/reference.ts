import { readdirSync } from "node:fs";
import path from "node:path";
import { languageOf } from "../languages/index.ts";
import { follow, isInTestFolder, qualifiedNameOf } from "../languages/uses.ts";
import type { Check } from "../model/check.ts";
import { baseNameOf, type Language, type SourceFile, stemOf } from "../model/source.ts";
import { readText } from "./files.ts";

const OUTPUT = new Set(["dist", "build", "out", "bin", "target"]);

/** The source files in a folder and below it. Of those that share a name, the one nearest the top keeps it. */
export function sourcesIn(folder: string, language: Language): SourceFile[] {
  const rank = (file: SourceFile): number => Number(isInTestFolder(file)) * 1000 + file.path.split("/").length;
  const taken = new Set<string>();
  return pathsIn(folder, "")
    .filter((file) => file.endsWith(languageOf(language).extension))
    .sort()
    .map((file) => ({ name: baseNameOf(file), path: file, text: readText(path.join(folder, file)) }))
    .sort((a, b) => rank(a) - rank(b))
    .map((file) => {
      const name = taken.has(file.name) ? qualifiedNameOf(file) : file.name;
      taken.add(name);
      return { ...file, name };
    });
}

/** Build tools' output is skipped only at the top, since a package may be called `build`. */
function pathsIn(root: string, folder: string): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith(".") || entry.name === "node_modules" || (folder === "" && OUTPUT.has(entry.name)))
      return [];
    return entry.isDirectory() ? pathsIn(root, `${folder}${entry.name}/`) : [folder + entry.name];
  });
}

/**
 * The files that make up the solution: those at the top, those that the spec names, and what they use. Where the
 * required files are in folders, the reference is a project, and all of it counts but its tests.
 */
export function solutionAmong(files: SourceFile[], required: string[], language: Language): SourceFile[] {
  const { isTest, isTooling, link } = languageOf(language);
  const isNested = (file: SourceFile): boolean => file.path.includes("/");
  if (!files.some(isNested)) return files;
  const isRequired = ({ name }: SourceFile): boolean => required.includes(stemOf(name));
  const isProject = files.some((file) => isRequired(file) && isNested(file) && !isInTestFolder(file));
  const isProgram = (file: SourceFile): boolean =>
    !isInTestFolder(file) && !isTest(stemOf(file.name), file.text) && !isTooling(stemOf(file.name));
  const roots = files.filter(
    (file) => isRequired(file) || (isProject ? isProgram(file) && !file.name.includes("/") : !isNested(file)),
  );
  const used = follow(roots, link(files, [])).files;
  return [...used.filter(isRequired), ...used.filter((file) => !isRequired(file))];
}

/** Those of the names that are a word in any of the checks or their helpers. */
export function namedIn(checks: Check[], names: string[], helpers: { text: string }[] = []): string[] {
  const coded = checks.filter(({ category }) => category !== "style").map(({ cases }) => cases);
  // Suites are among the helpers, and hundreds of checks may hold the same one.
  const cases = JSON.stringify(coded, (key, value: unknown) => (key === "suite" ? undefined : value));
  const words = new Set([cases, ...helpers.map(({ text }) => text)].join("\n").match(/[\p{L}\p{N}_$-]+/gu));
  return names.filter((name) => words.has(name));
}
