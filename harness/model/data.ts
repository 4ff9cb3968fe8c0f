/** A lab's `data`, which is in the working folder of every run. */
export interface DataFolder {
  path: string;
  /** A folder comes before what is in it. */
  entries: DataEntry[];
  bytes: number;
  /** A hash of every name and of all content. */
  hash: string;
}

export interface DataEntry {
  /** It has `/` between folders. */
  name: string;
  /** The first bytes of a file, for feedback. A folder has none. */
  start?: Uint8Array;
}

/** Whether a name with `/` between its folders stays inside the folder that it starts from, on every system. */
export function isInsideFolder(name: string): boolean {
  return !/^[a-z]:|\0/i.test(name) && name.split(/[/\\]/).every((part) => !["", ".", ".."].includes(part));
}
