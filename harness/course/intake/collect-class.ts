import { stat } from "node:fs/promises";
import path from "node:path";
import { DateTime } from "luxon";
import { isSourceName } from "../../grading/file-names.ts";
import type { LazySubmission } from "../../grading/grade-class.ts";
import { HarnessError } from "../../model/errors.ts";
import { stemOf } from "../../model/source.ts";
import type { Submission } from "../../model/submission.ts";
import { count } from "../../model/text.ts";
import { compareText } from "../lists.ts";
import { listLocation } from "./collect.ts";
import { type DirEntry, type FileEntry, isZip, withoutClutter } from "./dir-entry.ts";
import type { Attempt, Submitter } from "./downloads/attempt.ts";
import { download } from "./downloads/index.ts";
import { plain } from "./downloads/plain.ts";
import { type OtherFile, readOtherFiles } from "./other-files.ts";
import { unpack } from "./unpack.ts";

export interface Collection {
  /** Sorted by id. */
  submissions: CollectedSubmission[];
  /** The names of the files that belong to no student. */
  unclaimed: string[];
}

export type CollectedSubmission = Submitter & LazySubmission & { openOthers(): Promise<OtherFile[]> };

/** Finds the students in a folder or a zip, without reading their work yet. */
export async function collectClass(location: string, expected: string[] = []): Promise<Collection> {
  const downloaded = await download(await unwrap(withoutClutter(await listLocation(location)), location), expected);
  const { attempts, rest } = await plain(downloaded.rest);
  const students = new Map<string, Attempt[]>();
  for (const attempt of [...downloaded.attempts, ...attempts]) {
    students.set(attempt.id, [...(students.get(attempt.id) ?? []), attempt]);
  }
  const submissions = [...students].map(([id, all]) => submissionOf(id, all)).sort((a, b) => compareText(a.id, b.id));
  return { submissions, unclaimed: rest.map(({ name }) => name) };
}

/** Steps into a lone folder or zip if it wraps the whole class, and is not one student's project. */
async function unwrap(entries: DirEntry[], location: string): Promise<DirEntry[]> {
  const [only, ...others] = entries;
  if (only === undefined || others.length > 0) return entries;
  const zipped = !(await stat(location)).isDirectory();
  let inside: DirEntry[] = [];
  if (only.kind === "folder") inside = await only.list().catch(() => []);
  else if (isZip(only) && !zipped) inside = await listLocation(path.join(location, only.name)).catch(() => []);
  inside = withoutClutter(inside);
  if ((await download(inside)).attempts.length > 0) return inside;
  const isProject = inside.some(({ name }) => name === "src" || isSourceName(name));
  const isClass = inside.length > 1 || only.name === stemOf(path.basename(location));
  return zipped && only.kind === "folder" && isClass && !isProject ? inside : entries;
}

/** The latest attempt that has files is the one that counts. */
function submissionOf(id: string, attempts: Attempt[]): CollectedSubmission {
  const timeOf = ({ submitted }: Attempt): number =>
    submitted === undefined ? Number.NaN : DateTime.fromISO(submitted, { zone: "utc" }).toMillis();
  const times = new Set(attempts.filter(({ entries }) => entries.length > 0).map(timeOf));
  times.delete(Number.NaN);
  const latest = Math.max(...times);
  const parts = attempts.filter((part) => times.size === 0 || part.submitted === undefined || timeOf(part) === latest);
  const repairs = parts.flatMap((part) => part.repairs ?? []);
  if (times.size > 1) repairs.unshift(`Of ${count(times.size, "attempt")}, only the latest was graded.`);
  const entries = parts.flatMap((part) => part.entries);
  return {
    id,
    name: attempts.find(({ name }) => name)?.name,
    email: attempts.find(({ email }) => email)?.email,
    number: attempts.find(({ number }) => number)?.number,
    lms: attempts.find(({ lms }) => lms)?.lms,
    sharedId: parts.find(({ sharedId }) => sharedId)?.sharedId,
    returnAs: parts.find(({ returnAs }) => returnAs)?.returnAs,
    submitted: parts.find(({ submitted }) => submitted)?.submitted,
    markedLate: parts.find(({ markedLate }) => markedLate !== undefined)?.markedLate,
    async open(): Promise<Submission> {
      const fault = parts.find((part) => part.fault !== undefined)?.fault;
      if (fault !== undefined) throw new HarnessError(fault);
      const submission = await unpack(id, entries);
      return { ...submission, repairs: [...repairs, ...submission.repairs] };
    },
    async openOthers(): Promise<OtherFile[]> {
      const others = new Map<string, FileEntry>();
      await unpack(id, entries, true, others);
      return readOtherFiles(others);
    },
  };
}
