import { messageOf } from "../../../model/errors.ts";
import type { DirEntry } from "../dir-entry.ts";

export type Lms = "Blackboard" | "Brightspace" | "Canvas" | "Moodle";

/** Who handed something in, and when, as far as the download says. */
export interface Submitter {
  id: string;
  name?: string;
  email?: string;
  /** The student number, where a download has it beside its own id. */
  number?: string;
  lms?: Lms;
  /** Where a download gives one submission to several students, the id that it has for them all. */
  sharedId?: string;
  /** The name in the download by which the LMS knows whose feedback a file is. */
  returnAs?: string;
  /** In ISO 8601. Without an offset, it is in the deadline's zone. */
  submitted?: string;
  /** Canvas's LATE marker, which says nothing of how late. */
  markedLate?: boolean;
}

/** Files handed in together. Attempts with the same id and time are parts of one. */
export interface Attempt extends Submitter {
  entries: DirEntry[];
  repairs?: string[];
  /** Why it can't be graded, through no fault of the student. */
  fault?: string;
}

/**
 * Claims the entries at the top of a download that follow one service's naming, and returns the rest. `expected` has
 * the names of the lab's files, without extensions.
 */
export type Layout = (entries: DirEntry[], expected?: string[]) => Promise<{ attempts: Attempt[]; rest: DirEntry[] }>;

/** Makes the layout of a service whose entries can each be read without the others. */
export function entryByEntry(read: (entry: DirEntry) => Promise<Attempt | undefined>): Layout {
  return async (entries) => {
    const attempts: Attempt[] = [];
    const rest: DirEntry[] = [];
    for (const entry of entries) {
      const attempt = await read(entry);
      if (attempt === undefined) rest.push(entry);
      else attempts.push(attempt);
    }
    return { attempts, rest };
  };
}

/** Lists a student's folder. A single file is returned under the name that the student gave it. */
export async function contentsOf(entry: DirEntry, name?: string): Promise<Pick<Attempt, "entries" | "fault">> {
  // Whoever put the class together made this link, so it must not cost the student any points.
  if (entry.kind === "link") return { entries: [entry], fault: `${entry.name} is a link, and links are not followed.` };
  if (entry.kind === "file" || name) return { entries: [{ ...entry, name: name || entry.name }] };
  try {
    return { entries: await entry.list() };
  } catch (error) {
    return { entries: [entry], fault: `The submission could not be read: ${messageOf(error)}` };
  }
}
