import { withoutCopyMarks } from "../../grading/file-names.ts";
import { type Item, isZip } from "../item.ts";
import type { Attempt, Layout } from "./attempt.ts";

interface Upload {
  id: string;
  name?: string;
  late: boolean;
  /** It grows with each upload. */
  attachment: number;
  item: Item;
}

// A group's name may end in a small number, as in `team_12`. Ids that follow it are longer.
const NAMED =
  /^(?<name>[^\s.]*?(?:_\d{1,3}(?=_\d{4,}_\d{5,}_))?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;
const ANONYMOUS =
  /^(?<late>LATE_)?anon_(?<id>[^\W_]+)_(?:(?<attachment>\d+)_(?<file>.+)|(?<typed>(?:text|link)\.html))$/s;

/** `okafornia_LATE_48213_9930417_Die.java`, with no folders. */
export const canvas: Layout = async (items) => {
  const students = new Map<string, Upload[]>();
  const rest: Item[] = [];
  for (const item of items) {
    const upload = readUpload(item);
    if (upload === undefined) rest.push(item);
    else students.set(upload.id, [...(students.get(upload.id) ?? []), upload]);
  }
  // `ada_2026_10_lab.zip` beside `bob_2026_10_lab.zip` only looks like Canvas.
  const shared = [...students.values()].some((uploads) => new Set(uploads.map(({ name }) => name)).size > 1);
  if (shared) return { attempts: [], rest: items };
  return { attempts: [...students].map(([id, uploads]) => attemptOf(id, uploads)), rest };
};

function readUpload(item: Item): Upload | undefined {
  const parts = item.kind === "folder" ? undefined : (ANONYMOUS.exec(item.name) ?? NAMED.exec(item.name))?.groups;
  if (parts?.id === undefined) return undefined;
  const { id, name, late, attachment, file, typed } = parts;
  const renamed = { ...item, name: file ?? typed ?? item.name };
  return { id, name: name || undefined, late: late !== undefined, attachment: Number(attachment ?? 0), item: renamed };
}

function attemptOf(id: string, uploads: Upload[]): Attempt {
  const kept: Upload[] = [];
  const repairs: string[] = [];
  for (const upload of uploads.sort((a, b) => b.attachment - a.attachment)) {
    const later = kept.find((other) => other.attachment > upload.attachment && replaces(other.item, upload.item));
    if (later === undefined) kept.push(upload);
    else repairs.push(`${later.item.name} was uploaded after ${upload.item.name}, and counts in its place.`);
  }
  const markedLate = kept.some(({ late }) => late);
  return { id, name: uploads[0]?.name, markedLate, items: kept.map(({ item }) => item), repairs };
}

function replaces(later: Item, earlier: Item): boolean {
  const original = ({ name }: Item): string => name.replace(/^.*(?=\.)/s, withoutCopyMarks);
  // `part-2.zip` is no new version of `part-1.zip`.
  if (isZip(later)) return [later.name, original(later)].includes(earlier.name);
  return original(later) === original(earlier);
}
