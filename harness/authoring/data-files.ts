import { readFileSync } from "node:fs";
import path from "node:path";
import type { DataFolder } from "../model/data.ts";
import { FOLDER_KEEPER } from "../spec/read-data.ts";
import type { Files } from "./files.ts";

/** A lab's data, byte for byte. An empty folder gets a file that keeps it. */
export function dataFilesOf(data: DataFolder | undefined): Files {
  if (data === undefined) return {};
  const parents = new Set(data.entries.map(({ name }) => path.posix.dirname(name)));
  const files = [{ name: "." }, ...data.entries].flatMap(({ name, start }: DataFolder["entries"][number]) => {
    if (start !== undefined) return [[name, readFileSync(path.join(data.path, name))]];
    return parents.has(name) ? [] : [[path.posix.join(name, FOLDER_KEEPER), ""]];
  });
  return Object.fromEntries(files);
}

/** The first of the data's files that can't be put beside these others, even where letter case doesn't count. */
export function findClash(data: Files, others: Files): string | undefined {
  const taken = Object.keys(others).map((name) => `${name.toLowerCase()}/`);
  return Object.keys(data).find((name) => {
    const own = `${name.toLowerCase()}/`;
    return taken.some((other) => other.startsWith(own) || own.startsWith(other));
  });
}
