import { messageOf } from "../../model/errors.ts";
import type { Item } from "../item.ts";

/** Who handed something in, and when, as far as the download says. */
export interface Sender {
  id: string;
  name?: string;
  email?: string;
  /** In ISO 8601. Without an offset, it is in the deadline's zone. */
  submitted?: string;
  /** Canvas's LATE marker, which says nothing of how late. */
  markedLate?: boolean;
}

/** Files handed in together. Attempts with the same id and time are parts of one. */
export interface Attempt extends Sender {
  items: Item[];
  repairs?: string[];
  /** Why it can't be graded, through no fault of the student. */
  fault?: string;
}

/** Picks out the items at the top of a download that follow one service's naming, and leaves the rest. */
export type Layout = (items: Item[]) => Promise<{ attempts: Attempt[]; rest: Item[] }>;

/** The layout of a service whose every item can be understood by itself. */
export function itemByItem(read: (item: Item) => Promise<Attempt | undefined>): Layout {
  return async (items) => {
    const attempts: Attempt[] = [];
    const rest: Item[] = [];
    for (const item of items) {
      const attempt = await read(item);
      if (attempt === undefined) rest.push(item);
      else attempts.push(attempt);
    }
    return { attempts, rest };
  };
}

/** What a student's own folder holds, or else the file under the name that the student gave it. */
export async function contentsOf(item: Item, name?: string): Promise<Pick<Attempt, "items" | "fault">> {
  // Whoever put the class together made this link, so it isn't the student who loses by it.
  if (item.kind === "link") return { items: [item], fault: `${item.name} is a link, and links are not followed.` };
  if (item.kind === "file" || name) return { items: [{ ...item, name: name || item.name }] };
  try {
    return { items: await item.list() };
  } catch (error) {
    return { items: [item], fault: `The submission could not be read: ${messageOf(error)}` };
  }
}
