import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../text/encoding.ts";
import { compareText } from "../lists.ts";

/** Something in a folder or in an archive. Nothing is read until it is asked for. */
export type DirEntry = FolderEntry | FileEntry | { kind: "link"; name: string };

export interface FolderEntry {
  kind: "folder";
  name: string;
  list(): Promise<DirEntry[]>;
}

export interface FileEntry {
  kind: "file";
  name: string;
  size(): Promise<number>;
  read(): Promise<Buffer>;
}

/** Files are read synchronously, which for small ones takes a fraction of the time. */
export async function listFolder(folder: string | Buffer): Promise<DirEntry[]> {
  // Paths are kept as bytes, since a name that isn't UTF-8 can't be opened by its decoded text.
  const found = readdirSync(folder, { withFileTypes: true, encoding: "buffer" });
  return found.flatMap((dirent): DirEntry[] => {
    const name = decodeText(dirent.name, String(folder)).text;
    const file = Buffer.concat([Buffer.from(folder), Buffer.from(path.sep), dirent.name]);
    if (dirent.isSymbolicLink()) return [{ kind: "link", name }];
    if (dirent.isDirectory()) return [{ kind: "folder", name, list: () => listFolder(file) }];
    // Reading a pipe or a device might never end.
    if (!dirent.isFile()) return [];
    return [{ kind: "file", name, size: async () => lstatSync(file).size, read: async () => readFileSync(file) }];
  });
}

/** Drops the files that tools leave behind, and sorts the rest the same way on every system. */
export function withoutClutter(entries: DirEntry[]): DirEntry[] {
  return entries
    .filter(({ name }) => !/^(\.(?!\.$).*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/s.test(name))
    .sort((a, b) => compareText(a.name, b.name));
}

export function isZip(entry: DirEntry): boolean {
  return entry.kind === "file" && /\.zip$/i.test(entry.name);
}
