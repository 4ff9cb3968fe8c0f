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
export async function contentsOf(item: Item, name: string | undefined): Promise<Item[]> {
  return item.kind === "folder" && !name ? item.list() : [{ ...item, name: name || item.name }];
}
