import { readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { writeFileSync } from "atomically";
import { HarnessError, messageOf } from "../model/errors.ts";
import { isAlive } from "./temp.ts";

/** A draft is named after the process that writes it, so that no file of a person's is ever taken for one. */
export const DRAFT_NAME = /^\.labgrade-draft-(\d+)$/;

const tidied = new Set<string>();

/**
 * Replaces a file in one step, so that it is never seen half written. Missing folders are made. A file that can be
 * made again need not be `durable`, which saves waiting for the disk.
 */
export function saveFile(file: string, content: string | Uint8Array, { durable = true } = {}): void {
  const tmpCreate = (real: string): string => {
    removeDrafts(path.dirname(real));
    return path.join(path.dirname(real), `.labgrade-draft-${process.pid}`);
  };
  try {
    writeFileSync(file, content, { tmpCreate, fsync: durable });
  } catch (error) {
    throw unwritable(file, error);
  }
}

export function unwritable(file: string, error: unknown): HarnessError {
  const isFull = ["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "");
  return new HarnessError(`${file} can't be written: ${isFull ? "the disk is full" : messageOf(error)}.`);
}

/** Removes the drafts that killed processes left in a folder. */
export function removeDrafts(folder: string): void {
  if (tidied.has(folder)) return;
  tidied.add(folder);
  try {
    for (const name of readdirSync(folder)) {
      const owner = DRAFT_NAME.exec(name)?.[1];
      if (owner !== undefined && !isAlive(Number(owner))) rmSync(path.join(folder, name));
    }
  } catch {
    // The folder isn't there yet, or can't be changed. Saving into it reports that.
  }
}
