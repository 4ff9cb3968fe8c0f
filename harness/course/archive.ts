import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import yauzl from "yauzl";
import type { Item } from "./item.ts";

/** The entries of an archive by the next part of their paths. */
type Branch = { parts: string[]; entry: yauzl.Entry };

// yauzl would give up on a whole class for one student's bad path, so names are decoded here.
const OPTIONS = { autoClose: false, decodeStrings: false };

/**
 * The top level of a zip, given as its path or its bytes. Nothing is unpacked to disk. A path that leaves the
 * archive shows as a folder called `..`.
 */
export async function listArchive(source: string | Buffer, maxEntries = Infinity): Promise<Item[]> {
  const zip = await (typeof source === "string"
    ? yauzl.openPromise(source, OPTIONS)
    : yauzl.fromBufferPromise(source, OPTIONS));
  if (zip.entryCount > maxEntries) throw new Error(`it has over ${maxEntries} entries`);
  const branches: Branch[] = [];
  for await (const entry of zip.eachEntry()) branches.push({ parts: partsOf(entry), entry });
  return itemsOf(zip, branches);
}

function partsOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string[] {
  // macOS writes UTF-8 without the flag that says so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? 0x800 : 0);
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const parts = name.replace(/^([a-z]:)?\/(?=.)/i, "../").split("/");
  // A folder's own entry keeps its empty last part.
  return parts.filter((part, index) => part !== "." && (part !== "" || index === parts.length - 1));
}

function itemsOf(zip: yauzl.ZipFile, branches: Branch[]): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, Branch[]>();
  for (const { parts, entry } of branches) {
    const [name, ...rest] = parts;
    if (!name) continue;
    if (rest.length > 0) {
      const inside = folders.get(name) ?? [];
      inside.push({ parts: rest, entry });
      folders.set(name, inside);
    } else if (isLink(entry)) items.push({ kind: "link", name });
    else items.push({ kind: "file", name, size: async () => entry.uncompressedSize, read: () => read(zip, entry) });
  }
  for (const [name, inside] of folders) items.push({ kind: "folder", name, list: async () => itemsOf(zip, inside) });
  return items;
}

function isLink({ externalFileAttributes }: yauzl.Entry): boolean {
  return ((externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

/** yauzl stops an entry that is longer than it says, but leaves the checksum to us. */
async function read(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("it needs a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  // Node has crc32 from 20.15.
  if (zlib.crc32 !== undefined && zlib.crc32(bytes) !== entry.crc32) throw new Error("a checksum is wrong");
  return bytes;
}
