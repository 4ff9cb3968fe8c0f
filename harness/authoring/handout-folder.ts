import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { listNames } from "../grading/file-names.ts";
import { InputError } from "../model/errors.ts";
import { DRAFT_NAME } from "../sandbox/save.ts";
import { exists } from "../spec/files.ts";
import { type Files, jsonOf, sumOf, writeFiles } from "./files.ts";
import { OWN_FOLDER } from "./frozen-copy.ts";

/** A hash of each file as it was written, to tell an untouched handout from someone's work. */
const RECORD = `${OWN_FOLDER}/written.json`;
const HARMLESS = [".git", ".DS_Store"];
const INSTALLED = ["node_modules", "package-lock.json"];

/**
 * The files of an earlier handout in `out`. Throws if it holds anything else, which would either be lost or
 * go out to the students.
 */
export function replaceableIn(out: string): string[] {
  if (!existsSync(out)) return [];
  if (!exists(out, "folder")) throw new InputError(`${out} is a file. Give --out a new or empty folder.`);
  const written = recordIn(out);
  const ignored = written === undefined ? HARMLESS : [...HARMLESS, ...INSTALLED, RECORD];
  const found = pathsIn(out, "", ignored);
  const others = found.filter((name) => {
    const file = path.join(out, name);
    return written?.[name] === undefined || !lstatSync(file).isFile() || written[name] !== sumOf(readFileSync(file));
  });
  if (others.length === 0) return found;
  const what = written === undefined ? "other things" : "a handout that has been worked in";
  throw new InputError(`${out} holds ${what}: ${listNames(others)}. Give --out a new or empty folder.`);
}

export function writeHandout(out: string, files: Files): void {
  for (const name of replaceableIn(out)) rmSync(path.join(out, name));
  const sums = Object.entries(files).map(([name, content]) => [name, sumOf(content)]);
  // The record goes first, so that a handout that was cut short can be written again.
  writeFiles(out, { [RECORD]: jsonOf(Object.fromEntries(sums)), ...files });
}

function recordIn(out: string): Record<string, string> | undefined {
  try {
    return JSON.parse(readFileSync(path.join(out, RECORD), "utf8")) as Record<string, string>;
  } catch {
    return undefined;
  }
}

function pathsIn(out: string, folder: string, ignored: string[]): string[] {
  return readdirSync(path.join(out, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    if (ignored.includes(name) || DRAFT_NAME.test(entry.name)) return [];
    return entry.isDirectory() ? pathsIn(out, `${name}/`, ignored) : [name];
  });
}
