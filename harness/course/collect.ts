import { stat } from "node:fs/promises";
import path from "node:path";
import { InputError, messageOf } from "../model/faults.ts";
import type { Submission } from "../model/submission.ts";
import { listArchive } from "./archive.ts";
import type { Sender } from "./downloads/attempt.ts";
import { plain } from "./downloads/plain.ts";
import { compareText, type Item, listFolder, withoutClutter } from "./item.ts";
import { unpack } from "./unpack.ts";

export interface Collection {
  /** Sorted by id. */
  entries: Entry[];
  /** The names of what belongs to no student. */
  strays: string[];
}

export interface Entry extends Sender {
  /** Throws a `HarnessError` where the files can't be read through no fault of the student. */
  open(): Promise<Submission>;
}

/** Finds the students in a folder or a zip, without reading their work yet. */
export async function collectClass(location: string): Promise<Collection> {
  const { attempts, rest } = await plain(withoutClutter(await listLocation(location)));
  const entries = attempts.map(({ id, items }) => ({ id, open: () => unpack(id, items) }));
  return { entries: entries.sort((a, b) => compareText(a.id, b.id)), strays: rest.map(({ name }) => name) };
}

/** One student's own folder, or their zip. */
export async function readSubmission(location: string): Promise<Submission> {
  const id = path.basename(path.resolve(location));
  const items = await listLocation(location);
  // A zip beside the source is a copy made for handing in, and is out of date after the next edit.
  const loose = await unpack(id, items, false);
  return loose.files.length > 0 ? loose : unpack(id, items);
}

async function listLocation(location: string): Promise<Item[]> {
  const stats = await stat(location).catch(() => undefined);
  if (stats === undefined) throw new InputError(`${location}: there is no such folder or zip.`);
  try {
    return await (stats.isDirectory() ? listFolder(location) : listArchive(location));
  } catch (error) {
    if (stats.isDirectory()) throw new InputError(`${location}: the folder can't be read (${messageOf(error)}).`);
    throw new InputError(`${location}: this is neither a folder nor a whole zip (${messageOf(error)})`);
  }
}
