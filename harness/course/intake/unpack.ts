import { isSourceName, isUntypedName } from "../../grading/file-names.ts";
import { HarnessError, InputError, messageOf } from "../../model/errors.ts";
import type { Submission } from "../../model/submission.ts";
import { withPlainLineEnds } from "../../model/text.ts";
import { decodeText } from "../../text/encoding.ts";
import { listArchive } from "./archive.ts";
import { type DirEntry, type FileEntry, isZip, withoutClutter } from "./dir-entry.ts";

const MB = 2 ** 20;

/** These are per submission. Hidden folders and `node_modules` count only toward an archive's size and entries. */
const LIMITS = {
  files: 10_000,
  sourceFiles: 5000,
  sourceFileMb: 1,
  sourceMb: 32,
  archiveMb: 100,
  archiveEntries: 100_000,
  archiveDepth: 3,
  folderDepth: 40,
  nameLength: 255,
};

// How documents, class files and PDFs begin, whatever they are called.
export const NOT_TEXT = /^(PK\p{Cc}{2}|%PDF-|\{\\rtf|\xca\xfe\xba\xbe|\xd0\xcf\p{Cc}\xe0)/u;

interface Unpacking extends Submission {
  opensArchives: boolean;
  others?: Map<string, FileEntry>;
  seen: number;
  sourceBytes: number;
  archiveBytes: number;
  /** Why each archive that was left out could not be opened. */
  corrupt: string[];
}

/**
 * Reads the source among these entries. Throws a `HarnessError` where the fault is not the student's. `others` is
 * given the files that are not source, by path.
 */
export async function unpack(
  id: string,
  entries: DirEntry[],
  opensArchives = true,
  others?: Map<string, FileEntry>,
): Promise<Submission> {
  const empty = (): Submission => ({ id, files: [], otherPaths: [], repairs: [] });
  const state: Unpacking = { ...empty(), opensArchives, others, seen: 0, sourceBytes: 0, archiveBytes: 0, corrupt: [] };
  try {
    await walk(state, entries, "", 0);
  } catch (error) {
    // A problem in what the student handed in goes to a person.
    if (error instanceof InputError) return { ...empty(), refusal: error.message };
    throw new HarnessError(`The submission could not be read: ${messageOf(error)}`);
  }
  const { files, otherPaths, repairs, corrupt } = state;
  // A broken archive beside the source, such as an old backup, is no reason to refuse the source.
  if (files.length === 0 && corrupt.length > 0) return { ...empty(), refusal: corrupt.join(" ") };
  return { id, files, otherPaths, repairs: [...corrupt, ...repairs] };
}

async function walk(state: Unpacking, entries: DirEntry[], folder: string, archives: number): Promise<void> {
  limit(folder.split("/").length, LIMITS.folderDepth, "levels of folders");
  for (const entry of withoutClutter(entries)) {
    const path = folder + entry.name;
    limit(++state.seen, LIMITS.files, "files");
    limit(entry.name.length, LIMITS.nameLength, "characters in a name");
    if (entry.name === "..")
      throw new InputError(`The archive was refused, because a path in it leads outside: ${path}`);
    if (entry.kind === "link") state.repairs.push(`${path} is a link, and links are not followed.`);
    else if (entry.kind === "folder") await walk(state, await entry.list(), `${path}/`, archives);
    else if (isSourceName(entry.name)) await addSource(state, entry, path);
    else if (isZip(entry) && state.opensArchives) await addArchive(state, entry, path, archives + 1);
    else {
      state.otherPaths.push(path);
      state.others?.set(path, entry);
    }
  }
}

async function addSource(state: Unpacking, entry: FileEntry, path: string): Promise<void> {
  const size = await entry.size();
  // Tools write large bundles of JavaScript, which are no reason to refuse the source beside them.
  if (isUntypedName(entry.name) && size > LIMITS.sourceFileMb * MB) {
    state.otherPaths.push(path);
    return;
  }
  if (size > LIMITS.sourceFileMb * MB) {
    throw new InputError(`${path} is over the limit of ${LIMITS.sourceFileMb} MB for a source file.`);
  }
  state.sourceBytes += size;
  limit(state.sourceBytes / MB, LIMITS.sourceMb, "MB of source");
  limit(state.files.length + 1, LIMITS.sourceFiles, "source files");
  const bytes = await entry.read();
  if (NOT_TEXT.test(bytes.toString("latin1", 0, 8))) {
    state.otherPaths.push(path);
    return;
  }
  const { text } = decodeText(bytes, path);
  if (!bytes.toString().endsWith(text)) state.repairs.push(`${path} was converted to UTF-8 from another encoding.`);
  state.files.push({ name: entry.name, path, text: withPlainLineEnds(text) });
}

async function addArchive(state: Unpacking, entry: FileEntry, path: string, archives: number): Promise<void> {
  limit(archives, LIMITS.archiveDepth, "archives inside each other");
  state.archiveBytes += await entry.size();
  limit(state.archiveBytes / MB, LIMITS.archiveMb, "MB of archives");
  const bytes = await entry.read();
  const before = state.files.length;
  try {
    await walk(state, await listArchive(bytes, LIMITS.archiveEntries), `${path}/`, archives);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = /central directory/i.test(messageOf(error)) ? "it is cut short or is not a zip" : messageOf(error);
    state.files.length = before;
    state.corrupt.push(`${path} could not be opened: ${cause}.`);
  }
}

function limit(amount: number, most: number, unit: string): void {
  if (amount > most) throw new InputError(`The submission is over the limit of ${most} ${unit}.`);
}
