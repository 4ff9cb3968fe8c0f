import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl from "yauzl";
import type { DirEntry } from "./dir-entry.ts";

/** An entry of a zip, with the part of its path that lies below the folder being listed. */
type NestedEntry = { parts: string[]; zipEntry: yauzl.Entry };

// yauzl would give up on a whole class for one student's bad path, so names are decoded here.
const OPTIONS = { autoClose: false, decodeStrings: false };

/**
 * Lists the top level of a zip, given its path or its bytes. Nothing is unpacked to disk. A path that leaves the
 * archive shows as a folder called `..`.
 */
export async function listArchive(source: string | Buffer, maxEntries = Infinity): Promise<DirEntry[]> {
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, OPTIONS)
    : yauzl.fromBufferPromise(source, OPTIONS));
  if (zip.entryCount > maxEntries) throw new Error(`it has over ${maxEntries} entries`);
  const nested: NestedEntry[] = [];
  for await (const zipEntry of zip.eachEntry()) nested.push({ parts: partsOf(zipEntry), zipEntry });
  return entriesOf(zip, nested);
}

function partsOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string[] {
  // macOS writes UTF-8 without the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const parts = name.replace(/^([a-z]:)?\/(?=.)/i, "../").split("/");
  // A folder's own entry keeps its empty last part.
  return parts.filter((part, index) => part !== "." && (part !== "" || index === parts.length - 1));
}

function entriesOf(zip: yauzl.ZipFile, nested: NestedEntry[]): DirEntry[] {
  const entries: DirEntry[] = [];
  const folders = new Map<string, NestedEntry[]>();
  for (const { parts, zipEntry } of nested) {
    const [name, ...rest] = parts;
    if (!name) continue;
    if (rest.length > 0) {
      const inside = folders.get(name) ?? [];
      inside.push({ parts: rest, zipEntry });
      folders.set(name, inside);
    } else if (isLink(zipEntry)) entries.push({ kind: "link", name });
    else
      entries.push({
        kind: "file",
        name,
        size: async () => zipEntry.uncompressedSize,
        read: () => read(zip, zipEntry),
      });
  }
  for (const [name, inside] of folders)
    entries.push({ kind: "folder", name, list: async () => entriesOf(zip, inside) });
  return entries;
}

function isLink({ externalFileAttributes }: yauzl.Entry): boolean {
  return ((externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

/** yauzl stops an entry that is longer than it says, but leaves the checksum to us. */
async function read(zip: yauzl.ZipFile, zipEntry: yauzl.Entry): Promise<Buffer> {
  if (zipEntry.isEncrypted()) throw new Error("it needs a password");
  const bytes = await buffer(await zip.openReadStreamPromise(zipEntry));
  // Node has crc32 from 20.15.
  if (zlib.crc32 !== undefined && zlib.crc32(bytes) !== zipEntry.crc32) throw new Error("a checksum is wrong");
  return bytes;
}
