import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import path from "node:path";
import type { DataFolder } from "../model/data.ts";
import { HarnessError, messageOf } from "../model/errors.ts";
import type { Launch } from "./contain.ts";
import { makeSharedTemp } from "./temp.ts";

/** A file takes whole pages of a scratch folder. */
const PAGE_BYTES = 4096;

const copies = new Map<string, Launch["data"]>();

/** The one copy of a lab's data that all drivers read. They never see the originals, which may be private or links. */
export function sharedCopyOf(data: DataFolder): Launch["data"] {
  if (!copies.has(data.hash))
    copies.set(data.hash, { folder: copy(data), bytes: data.bytes + PAGE_BYTES * data.entries.length });
  return copies.get(data.hash);
}

function copy(data: DataFolder): string {
  try {
    const folder = makeSharedTemp();
    for (const { name, start } of data.entries) {
      const target = path.join(folder, name);
      if (start === undefined) mkdirSync(target);
      else copyFileSync(path.join(data.path, name), target);
      chmodSync(target, start === undefined ? 0o755 : 0o444);
    }
    return folder;
  } catch (error) {
    throw new HarnessError(`Not graded, because the lab's data could not be copied: ${messageOf(error)}`);
  }
}
