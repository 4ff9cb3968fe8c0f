import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterFile } from "./cleanup.ts";

/** A temporary folder that holds these files, by relative path. It lasts as long as the test file. */
export function folderOf(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), "labgrade-test-")));
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** A temporary copy of a folder, for a test to change. */
export function copyOf(original: string) {
  const folder = folderOf();
  cpSync(original, folder, { recursive: true });
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** Writes out what `listArchive` gave. */
export async function unzip(items, folder: string) {
  for (const item of items) {
    if (item.kind === "folder") await unzip(await item.list(), path.join(folder, item.name));
    else writeFiles(folder, { [item.name]: await item.read() });
  }
}
