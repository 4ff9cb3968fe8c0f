import { expectedName, isSourceName, parseSourceName, withoutCopyMarks } from "../../../grading/file-names.ts";
import { decodeText } from "../../../text/encoding.ts";
import { type DirEntry, isZip } from "../dir-entry.ts";
import type { Attempt, Layout } from "./attempt.ts";

interface Upload {
  id: string;
  name?: string;
  late: boolean;
  /** Canvas's number for the file, which is higher for a later upload. */
  attachment: number;
  entry: DirEntry;
  /** Canvas can return a file only to a named student's attachment. */
  returnAs?: string;
}

// A group's name may end in a small number, as in `team_12`. Ids that follow it are longer.
const NAMED =
  /^(?<name>[^\s.]*?(?:_\d{1,3}(?=_\d{4,}_\d{5,}_))?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[^\W_]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const MAX_SEARCHED_BYTES = 2 ** 20;

/** `okafornia_LATE_48213_9930417_Die.java`, with no folders. */
export const canvas: Layout = async (entries, expected = []) => {
  const students = new Map<string, Upload[]>();
  const rest: DirEntry[] = [];
  for (const entry of entries) {
    const upload = readUpload(entry);
    if (upload === undefined) rest.push(entry);
    else students.set(upload.id, [...(students.get(upload.id) ?? []), upload]);
  }
  // `ada_2026_10_lab.zip` beside `bob_2026_10_lab.zip` only looks like Canvas.
  const shared = [...students.values()].some((uploads) => new Set(uploads.map(({ name }) => name)).size > 1);
  if (shared) return { attempts: [], rest: entries };
  const attempts: Attempt[] = [];
  for (const [id, uploads] of students) attempts.push(await attemptOf(id, uploads, expected));
  return { attempts, rest };
};

function readUpload(entry: DirEntry): Upload | undefined {
  const parts = entry.kind === "folder" ? undefined : (ANONYMOUS.exec(entry.name) ?? NAMED.exec(entry.name))?.groups;
  if (parts?.id === undefined) return undefined;
  const { id, name, late, attachment, file, typed } = parts;
  const renamed = { ...entry, name: file ?? typed ?? entry.name };
  // Canvas takes the first two numbers between underscores for the ids, so none may be left in the name.
  const returnAs =
    name === undefined || file === undefined
      ? undefined
      : name.replace(/(?<=^|_)\d+(?=_|$)/g, "n$&") + entry.name.slice(name.length);
  return {
    id,
    returnAs,
    name: name || undefined,
    late: late !== undefined,
    attachment: Number(attachment ?? 0),
    entry: renamed,
  };
}

async function attemptOf(id: string, uploads: Upload[], expected: string[]): Promise<Attempt> {
  const kept: Upload[] = [];
  const repairs: string[] = [];
  const meant = await meantNames(
    uploads.map(({ entry }) => entry),
    expected,
  );
  const replaces = ({ entry: later }: Upload, { entry: earlier }: Upload): boolean =>
    // `part-2.zip` is not a new version of `part-1.zip`.
    isZip(later) ? [later.name, meant.get(later)].includes(earlier.name) : meant.get(later) === meant.get(earlier);
  for (const upload of uploads.sort((a, b) => b.attachment - a.attachment)) {
    const later = kept.find((other) => other.attachment > upload.attachment && replaces(other, upload));
    if (later === undefined) kept.push(upload);
    else repairs.push(`${later.entry.name} was uploaded after ${upload.entry.name}, and counts in its place.`);
  }
  const markedLate = kept.some(({ late }) => late);
  const { returnAs } =
    kept.find(({ entry }) => isSourceName(entry.name)) ?? kept.find(({ entry }) => isZip(entry)) ?? kept[0] ?? {};
  const entries = kept.map(({ entry }) => entry);
  return { id, lms: "Canvas", name: uploads[0]?.name, markedLate, returnAs, entries, repairs };
}

/** Each file's name without the `-1` that Canvas adds, unless the lab or another file knows it by that name. */
async function meantNames(entries: DirEntry[], expected: string[]): Promise<Map<DirEntry, string>> {
  const rename = ({ name }: DirEntry): string =>
    name.replace(/^.*(?=\.)/s, (stem) => expectedName(stem, expected) ?? withoutCopyMarks(stem));
  const meant = new Map(entries.map((entry) => [entry, rename(entry)]));
  if (new Set(meant.values()).size === entries.length) return meant;
  const texts = await Promise.all(entries.map(sourceOf));
  for (const [at, entry] of entries.entries()) {
    const stem = parseSourceName(entry.name)?.stem;
    if (stem === undefined || expectedName(stem, expected) !== undefined) continue;
    if (texts.some((text, other) => other !== at && text.includes(`/${stem}`))) meant.set(entry, entry.name);
  }
  return meant;
}

/** A file that can't be read is reported when its student is graded. */
async function sourceOf(entry: DirEntry): Promise<string> {
  if (entry.kind !== "file" || !isSourceName(entry.name)) return "";
  try {
    return (await entry.size()) > MAX_SEARCHED_BYTES ? "" : decodeText(await entry.read(), entry.name).text;
  } catch {
    return "";
  }
}
