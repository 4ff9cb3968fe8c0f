import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { DataEntry, DataFolder } from "../model/data.ts";
import { InputError, messageOf } from "../model/errors.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { pathOf } from "./files.ts";

const MAX_MB = 128;
const MAX_ENTRIES = 10_000;
const START_BYTES = 2400;

/** Keeps an empty folder in git and in a zip, and is no part of the data. */
export const FOLDER_KEEPER = ".gitkeep";
const IGNORED = [FOLDER_KEEPER, ".git", ".DS_Store", "Thumbs.db"];

/** Reads the folder that `data` names. `secrets` are paths that it may not hold, since students get all of it. */
export function readData(node: SpecNode, folder: string, secrets: string[]): DataFolder {
  const root = pathOf(node, folder, "folder");
  try {
    const found = list(
      node,
      root,
      secrets.map((secret) => realpathSync(secret)),
    );
    const hash = createHash("sha256");
    let bytes = 0;
    const entries = found.map(({ name, isFolder }): DataEntry => {
      const content = isFolder ? undefined : readFileSync(path.join(root, name));
      hash.update(JSON.stringify([name, content?.length])).update(content ?? "");
      bytes += content?.length ?? 0;
      return { name, start: content && new Uint8Array(content.subarray(0, START_BYTES)) };
    });
    return { path: root, entries, bytes, hash: hash.digest("hex") };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return node.fail(`the folder ${node.text} can't be read. ${messageOf(error)}`);
  }
}

/** Looks only at sizes, so that a folder past a limit is refused before any of it is read. Links are followed. */
function list(node: SpecNode, root: string, secrets: string[]): { name: string; isFolder: boolean }[] {
  const found: { name: string; isFolder: boolean }[] = [];
  let bytes = 0;
  const visit = (name: string): void => {
    const file = realpathSync(path.join(root, name));
    const shown = path.posix.join(node.text, name);
    if (secrets.some((secret) => (secret + path.sep).startsWith(file + path.sep)))
      node.fail(`${shown} holds the spec or the reference, and students get all of "data". Give it its own folder.`);
    const stats = statSync(file);
    if (!stats.isDirectory() && !stats.isFile()) node.fail(`${shown} is neither a file nor a folder.`);
    if (name !== "") found.push({ name, isFolder: stats.isDirectory() });
    bytes += stats.isFile() ? stats.size : 0;
    if (bytes > MAX_MB * 1024 * 1024)
      node.fail(`"data" can hold ${MAX_MB} MB at most, and ${shown} takes it past that.`);
    if (found.length > MAX_ENTRIES) node.fail(`"data" can hold ${MAX_ENTRIES} files and folders at most.`);
    for (const child of stats.isDirectory() ? readdirSync(file).sort() : [])
      if (!IGNORED.includes(child)) visit(path.posix.join(name, child));
  };
  visit("");
  return found;
}
