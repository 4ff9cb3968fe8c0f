import { readFileSync } from "node:fs";
import path from "node:path";
import { type BinaryFile, type Check, COMPANIONS_SUFFIX, type SpecFile } from "../model/check.ts";
import type { Files } from "./files.ts";

/** Only a suite's copy keeps its name, since Biome would take a `biome.json` for a second project's. */
export function copyNameOf(file: SpecFile | BinaryFile, { id }: Check): string {
  if ("suite" in file && file.suite) return `suites/${file.suite.hash}/${file.suite.name}`;
  return `${file.key}-${id}${path.extname(file.path)}`;
}

/** Copies of the files that these checks name, and of the files that those name in turn. */
export function namedFilesOf(checks: Check[]): Files {
  const files: Files = {};
  for (const check of checks) {
    for (const file of check.needs.files) {
      const name = copyNameOf(file, check);
      files[name] = "hash" in file ? readFileSync(file.path) : file.text;
      if ("hash" in file) continue;
      for (const { copy, text } of file.companions ?? []) files[`${name}${COMPANIONS_SUFFIX}/${copy}`] = text;
    }
  }
  return files;
}

/** The files that a configuration names, where an editor that opens it at the top of a project looks for them. */
export function companionsForEditors({ companions = [] }: SpecFile): Files {
  const placed = companions.map(({ name, text }) => [path.posix.normalize(name.replaceAll("\\", "/")), text] as const);
  return Object.fromEntries(placed.filter(([name]) => !path.win32.isAbsolute(name) && !name.startsWith("../")));
}
