import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { EXTENSIONS, type Language } from "../model/language.ts";
import type { SourceFile } from "../model/source.ts";
import { decodeText, withPlainLineEnds } from "../model/text.ts";
import type { Entry } from "./entry.ts";

export function readText(file: string): string {
  return withPlainLineEnds(decodeText(readFileSync(file)));
}

export function exists(file: string, kind: "file" | "folder"): boolean {
  try {
    return statSync(file).isDirectory() === (kind === "folder");
  } catch {
    return false;
  }
}

/** The absolute path that an entry names, which must exist. */
export function pathOf(entry: Entry, folder: string, kind: "file" | "folder"): string {
  const file = path.resolve(folder, entry.text.replaceAll("\\", "/"));
  return exists(file, kind)
    ? file
    : entry.fail(`there is no ${kind} ${entry.text}. Paths start from the spec's own folder.`);
}

/** The source files directly in a folder. */
export function sourcesIn(folder: string, language: Language): SourceFile[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(EXTENSIONS[language]) && !name.startsWith("."))
    .sort()
    .map((name) => ({ name, path: name, text: readText(path.join(folder, name)) }));
}
