import { decodeText } from "../../../text/encoding.ts";
import { sharedStart } from "../../lists.ts";
import type { DirEntry } from "../dir-entry.ts";
import type { Attempt, Layout } from "./attempt.ts";

interface Receipt {
  name?: string;
  username?: string;
  /** The student's own name for each file, by its name in the download. */
  originals: Map<string, string>;
}

const NAME = /^(?<who>.+?_.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:_(?<file>.+)|\.txt)$/s;
const MAX_RECEIPT_BYTES = 2 ** 20;

/** `Lab 4_nokafor_attempt_2026-10-06-21-04-11_Die.java`, with a receipt for each attempt. */
export const blackboard: Layout = async (entries) => {
  const found = entries.flatMap((entry) => {
    const { who, day, time, file } = NAME.exec(entry.name)?.groups ?? {};
    return who === undefined ? [] : [{ entry, who, file, submitted: `${day}T${time?.replaceAll("-", ":")}` }];
  });
  const receipts = new Map<string, Receipt>();
  for (const { entry, who, file, submitted } of found) {
    if (file === undefined) receipts.set(who + submitted, await readReceipt(entry));
  }
  // The title and the username may both hold underscores. Without a receipt, the title is the names' common prefix.
  const title = sharedStart(found.map(({ who }) => who)).replace(/[^_]*$/, "");
  const attempts = found.map(({ entry, who, file, submitted }): Attempt => {
    const { name, username, originals } = receipts.get(who + submitted) ?? {};
    const id = username !== undefined && who.endsWith(`_${username}`) ? username : who.slice(title.length);
    return {
      id,
      lms: "Blackboard",
      name,
      submitted,
      entries: file === undefined ? [] : [{ ...entry, name: originals?.get(entry.name) ?? file }],
    };
  });
  return { attempts, rest: entries.filter(({ name }) => !NAME.test(name)) };
};

/** A receipt's labels are translated, so only its layout is relied on. An unreadable one is treated as empty. */
async function readReceipt(entry: DirEntry): Promise<Receipt> {
  const readable = entry.kind === "file" && (await entry.size()) <= MAX_RECEIPT_BYTES;
  const text = readable
    ? await entry
        .read()
        .then((bytes) => decodeText(bytes, entry.name).text)
        .catch(() => "")
    : "";
  const [, name, username] = /^[^:\n]*: *(.*) \((.+)\)/.exec(text) ?? [];
  const pairs = [...text.matchAll(/^\t[^:\n]*: *(.+)\r?\n\t[^:\n]*: *(.+)/gm)];
  return { name, username, originals: new Map(pairs.map(([, original = "", stored = ""]) => [stored, original])) };
}
