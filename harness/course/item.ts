import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** Something in a folder or in an archive. Nothing is read until it is asked for. */
export type Item = FolderItem | FileItem | { kind: "link"; name: string };

export interface FolderItem {
  kind: "folder";
  name: string;
  list(): Promise<Item[]>;
}

export interface FileItem {
  kind: "file";
  name: string;
  size(): Promise<number>;
  read(): Promise<Buffer>;
}

/** Files are read synchronously, which for small ones takes a fraction of the time. */
export async function listFolder(folder: string): Promise<Item[]> {
  const found = readdirSync(folder, { withFileTypes: true });
  return found.flatMap((entry): Item[] => {
    const { name } = entry;
    const file = path.join(folder, name);
    if (entry.isSymbolicLink()) return [{ kind: "link", name }];
    if (entry.isDirectory()) return [{ kind: "folder", name, list: () => listFolder(file) }];
    // Reading a pipe or a device might never end.
    if (!entry.isFile()) return [];
    return [{ kind: "file", name, size: async () => lstatSync(file).size, read: async () => readFileSync(file) }];
  });
}

/** The items without what tools leave behind, in an order that is the same on every system. */
export function withoutClutter(items: Item[]): Item[] {
  return items
    .filter(({ name }) => !/^(\.(?!\.$).*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/s.test(name))
    .sort((a, b) => compareText(a.name, b.name));
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function isZip(item: Item): boolean {
  return item.kind === "file" && /\.zip$/i.test(item.name);
}
