import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { InputError } from "../model/errors.ts";
import { listOf } from "../model/text.ts";
import { type Files, readFiles, renamed, shipped, template, textOf, under, writeFiles } from "./files.ts";

export const FIRST_LAB = "first-lab";
const SCHEMA = "specs/lab.schema.json";

/** Adds a lab to the course in this folder, and whatever the course lacks. It replaces nothing. */
export function addLab(folder: string, id: string, lab: Files): void {
  assertFree(folder, id);
  const files = Object.entries({ ...template("course"), [SCHEMA]: readFileSync(shipped(SCHEMA)), ...lab });
  writeFiles(folder, Object.fromEntries(files.filter(([name]) => !existsSync(path.join(folder, name)))));
}

export function assertFree(folder: string, id: string): void {
  const taken = [`specs/${id}.yaml`, ...foldersOf(id)].find((name) => existsSync(path.join(folder, name)));
  if (taken !== undefined)
    throw new InputError(
      `${path.join(folder, taken)} is there already. Name another lab with --lab, or another folder.`,
    );
}

/** A small lab in every language, to be made into the instructor's own. */
export function newLab(id: string): Files {
  const files = renamed(template("lab"), (name) => name.replace(FIRST_LAB, id));
  const spec = `specs/${id}.yaml`;
  // In quotes, since YAML would read an id such as 1 or 2.10 as a number.
  const text = textOf(files[spec]).replace(
    `lab: ${FIRST_LAB}`,
    /^\d|^(true|false|null)$/i.test(id) ? `lab: "${id}"` : "$&",
  );
  return { ...files, [spec]: text.replaceAll(FIRST_LAB, id) };
}

/** One of the labs that come with labgrade. */
export function exampleLab(id: string): Files {
  const examples = readdirSync(shipped("specs")).flatMap((name) => /^(.+)\.yaml$/.exec(name)?.[1] ?? []);
  if (!examples.includes(id))
    throw new InputError(`--example: there is none called "${id}". Choose ${listOf(examples.sort(), "or")}.`);
  const folders = foldersOf(id).map((folder) => under(folder, readFiles(shipped(folder))));
  return Object.assign({ [`specs/${id}.yaml`]: readFileSync(shipped("specs", `${id}.yaml`)) }, ...folders) as Files;
}

function foldersOf(id: string): string[] {
  return ["specs", "reference", "submissions"].map((top) => `${top}/${id}`);
}
