import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../model/errors.ts";
import { PACKAGE_ROOT } from "../sandbox/paths.ts";
import { saveFile } from "../sandbox/save.ts";

/** Files that are yet to be written, by relative path with `/` between folders. */
export type Files = Record<string, string | Uint8Array>;

export function readFiles(folder: string): Files {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  const parts = entries.map((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? under(entry.name, readFiles(file)) : { [entry.name]: readFileSync(file) };
  });
  return Object.assign({}, ...parts) as Files;
}

export function writeFiles(folder: string, files: Files): void {
  try {
    for (const [name, content] of Object.entries(files)) saveFile(path.join(folder, name), content, { durable: false });
  } catch (error) {
    throw new InputError(`${folder}: the files can't be written here. ${messageOf(error)}`);
  }
}

export function under(folder: string, files: Files): Files {
  return renamed(files, (name) => `${folder}/${name}`);
}

export function renamed(files: Files, rename: (name: string) => string): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [rename(name), content]));
}

/** A folder of `templates/`. A leading `_` there stands for a dot, since npm leaves some dotfiles out of a package. */
export function template(name: string): Files {
  return renamed(readFiles(shipped("templates", name)), (file) => file.replace(/^_/, "."));
}

/** The path of something that only the whole package has. */
export function shipped(...parts: string[]): string {
  return path.join(PACKAGE_ROOT, ...parts);
}

export function sumOf(content: Files[string]): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

export function textOf(content: Files[string] | undefined): string {
  return typeof content === "string" ? content : new TextDecoder().decode(content);
}

export function jsonOf(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
