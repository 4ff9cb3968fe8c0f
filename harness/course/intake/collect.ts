import { stat } from "node:fs/promises";
import path from "node:path";
import { InputError, messageOf } from "../../model/errors.ts";
import type { Submission } from "../../model/submission.ts";
import { listArchive } from "./archive.ts";
import { type DirEntry, listFolder } from "./dir-entry.ts";
import { unpack } from "./unpack.ts";

/** Reads one student's own folder or zip. */
export async function readSubmission(location: string): Promise<Submission> {
  const id = path.basename(path.resolve(location));
  const entries = await listLocation(location);
  // A zip beside the source is a copy made for handing in, and is out of date after the next edit.
  const loose = await unpack(id, entries, false);
  return loose.files.length > 0 ? loose : unpack(id, entries);
}

export async function listLocation(location: string): Promise<DirEntry[]> {
  const stats = await stat(location).catch(() => undefined);
  if (stats === undefined) throw new InputError(`${location}: there is no such folder or zip.`);
  try {
    return await (stats.isDirectory() ? listFolder(location) : listArchive(location));
  } catch (error) {
    const problem = stats.isDirectory() ? "the folder can't be read" : "this is neither a folder nor a whole zip";
    throw new InputError(`${location}: ${problem}. ${messageOf(error)}`);
  }
}
