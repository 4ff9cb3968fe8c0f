import { isSourceName } from "../grading/file-names.ts";
import { HarnessError, InputError, messageOf } from "../model/errors.ts";
import type { Submission } from "../model/submission.ts";
import { withPlainLineEnds } from "../model/text.ts";
import { decodeText } from "../text/encoding.ts";
import { listArchive } from "./archive.ts";
import { type FileItem, type Item, isZip, withoutClutter } from "./item.ts";

const MB = 2 ** 20;

/** For one submission. Hidden folders and `node_modules` count only toward an archive's size and entries. */
const LIMITS = {
  files: 10_000,
  sourceFiles: 500,
  sourceFileMb: 1,
  sourceMb: 8,
  archiveMb: 100,
  archiveEntries: 100_000,
  archiveDepth: 3,
  folderDepth: 40,
  nameLength: 255,
};

// How documents, class files and PDFs begin, whatever they are called.
const NOT_TEXT = /^(PK\p{Cc}{2}|%PDF-|\{\\rtf|\xca\xfe\xba\xbe|\xd0\xcf\p{Cc}\xe0)/u;

interface Tally extends Submission {
  opensArchives: boolean;
  seen: number;
  sourceBytes: number;
  archiveBytes: number;
  /** Why each archive that was left out could not be opened. */
  corrupt: string[];
}

/** Reads the source among these items. Throws a `HarnessError` where the fault is not the student's. */
export async function unpack(id: string, items: Item[], opensArchives = true): Promise<Submission> {
  const empty = (): Submission => ({ id, files: [], otherPaths: [], repairs: [] });
  const tally: Tally = { ...empty(), opensArchives, seen: 0, sourceBytes: 0, archiveBytes: 0, corrupt: [] };
  try {
    await walk(tally, items, "", 0);
  } catch (error) {
    // A problem in what the student handed in goes to a person.
    if (error instanceof InputError) return { ...empty(), refusal: error.message };
    throw new HarnessError(`The submission could not be read: ${messageOf(error)}`);
  }
  const { files, otherPaths, repairs, corrupt } = tally;
  // A broken archive beside the source, such as an old backup, is no reason to refuse the source.
  if (files.length === 0 && corrupt.length > 0) return { ...empty(), refusal: corrupt.join(" ") };
  return { id, files, otherPaths, repairs: [...corrupt, ...repairs] };
}

async function walk(tally: Tally, items: Item[], folder: string, archives: number): Promise<void> {
  limit(folder.split("/").length, LIMITS.folderDepth, "levels of folders");
  for (const item of withoutClutter(items)) {
    const path = folder + item.name;
    limit(++tally.seen, LIMITS.files, "files");
    limit(item.name.length, LIMITS.nameLength, "characters in a name");
    if (item.name === "..")
      throw new InputError(`The archive was refused, because a path in it leads outside: ${path}`);
    if (item.kind === "link") tally.repairs.push(`${path} is a link, and links are not followed.`);
    else if (item.kind === "folder") await walk(tally, await item.list(), `${path}/`, archives);
    else if (isSourceName(item.name)) await addSource(tally, item, path);
    else if (isZip(item) && tally.opensArchives) await addArchive(tally, item, path, archives + 1);
    else tally.otherPaths.push(path);
  }
}

async function addSource(tally: Tally, item: FileItem, path: string): Promise<void> {
  const size = await item.size();
  if (size > LIMITS.sourceFileMb * MB) {
    throw new InputError(`${path} is over the limit of ${LIMITS.sourceFileMb} MB for a source file.`);
  }
  tally.sourceBytes += size;
  limit(tally.sourceBytes / MB, LIMITS.sourceMb, "MB of source");
  limit(tally.files.length + 1, LIMITS.sourceFiles, "source files");
  const bytes = await item.read();
  if (NOT_TEXT.test(bytes.toString("latin1", 0, 8))) {
    tally.otherPaths.push(path);
    return;
  }
  const { text } = decodeText(bytes, path);
  if (!bytes.toString().endsWith(text)) tally.repairs.push(`${path} was converted to UTF-8 from another encoding.`);
  tally.files.push({ name: item.name, path, text: withPlainLineEnds(text) });
}

async function addArchive(tally: Tally, item: FileItem, path: string, archives: number): Promise<void> {
  limit(archives, LIMITS.archiveDepth, "archives inside each other");
  tally.archiveBytes += await item.size();
  limit(tally.archiveBytes / MB, LIMITS.archiveMb, "MB of archives");
  const bytes = await item.read();
  const before = tally.files.length;
  try {
    await walk(tally, await listArchive(bytes, LIMITS.archiveEntries), `${path}/`, archives);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = /central directory/i.test(messageOf(error)) ? "it is cut short or is not a zip" : messageOf(error);
    tally.files.length = before;
    tally.corrupt.push(`${path} could not be opened: ${cause}.`);
  }
}

function limit(amount: number, most: number, unit: string): void {
  if (amount > most) throw new InputError(`The submission is over the limit of ${most} ${unit}.`);
}
