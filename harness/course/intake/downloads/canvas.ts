import { withoutCopyMarks } from "../../../grading/file-names.ts";
import { type DirEntry, isZip } from "../dir-entry.ts";
import type { Attempt, Layout } from "./attempt.ts";

interface Upload {
  id: string;
  name?: string;
  late: boolean;
  /** Canvas's number for the file, which is higher for a later upload. */
  attachment: number;
  entry: DirEntry;
}

// A group's name may end in a small number, as in `team_12`. Ids that follow it are longer.
const NAMED =
  /^(?<name>[^\s.]*?(?:_\d{1,3}(?=_\d{4,}_\d{5,}_))?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[^\W_]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;

/** `okafornia_LATE_48213_9930417_Die.java`, with no folders. */
export const canvas: Layout = async (entries) => {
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
  return { attempts: [...students].map(([id, uploads]) => attemptOf(id, uploads)), rest };
};

function readUpload(entry: DirEntry): Upload | undefined {
  const parts = entry.kind === "folder" ? undefined : (ANONYMOUS.exec(entry.name) ?? NAMED.exec(entry.name))?.groups;
  if (parts?.id === undefined) return undefined;
  const { id, name, late, attachment, file, typed } = parts;
  const renamed = { ...entry, name: file ?? typed ?? entry.name };
  return { id, name: name || undefined, late: late !== undefined, attachment: Number(attachment ?? 0), entry: renamed };
}

function attemptOf(id: string, uploads: Upload[]): Attempt {
  const kept: Upload[] = [];
  const repairs: string[] = [];
  for (const upload of uploads.sort((a, b) => b.attachment - a.attachment)) {
    const later = kept.find((other) => other.attachment > upload.attachment && replaces(other.entry, upload.entry));
    if (later === undefined) kept.push(upload);
    else repairs.push(`${later.entry.name} was uploaded after ${upload.entry.name}, and counts in its place.`);
  }
  const markedLate = kept.some(({ late }) => late);
  return { id, name: uploads[0]?.name, markedLate, entries: kept.map(({ entry }) => entry), repairs };
}

function replaces(later: DirEntry, earlier: DirEntry): boolean {
  const original = ({ name }: DirEntry): string => name.replace(/^.*(?=\.)/s, withoutCopyMarks);
  // `part-2.zip` is not a new version of `part-1.zip`.
  if (isZip(later)) return [later.name, original(later)].includes(earlier.name);
  return original(later) === original(earlier);
}
