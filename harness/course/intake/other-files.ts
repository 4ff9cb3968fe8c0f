import { InputError } from "../../model/errors.ts";
import { withPlainLineEnds } from "../../model/text.ts";
import { decodeText } from "../../text/encoding.ts";
import type { FileEntry } from "./dir-entry.ts";
import { NOT_TEXT } from "./unpack.ts";

/** A file that was handed in beside the source. It has no text if it is too large or isn't text. */
export interface OtherFile {
  path: string;
  text?: string;
}

const MOST_FILES = 40;
const MOST_BYTES = 200_000;

/** Files nearest the top come first, since a readme is there and a build's output is not. */
export function readOtherFiles(entries: Map<string, FileEntry>): Promise<OtherFile[]> {
  const sorted = [...entries].sort(([a], [b]) => a.split("/").length - b.split("/").length);
  return Promise.all(
    sorted.map(async ([path, entry], at) => ({ path, text: at < MOST_FILES ? await textOf(entry) : undefined })),
  );
}

async function textOf(entry: FileEntry): Promise<string | undefined> {
  if ((await entry.size()) > MOST_BYTES) return undefined;
  const bytes = await entry.read();
  if (NOT_TEXT.test(bytes.toString("latin1", 0, 8))) return undefined;
  try {
    const { text } = decodeText(bytes, entry.name);
    return text.includes("\0") ? undefined : withPlainLineEnds(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
