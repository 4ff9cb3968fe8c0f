import { decodeText } from "../../text/encoding.ts";
import type { Item } from "../item.ts";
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
export const blackboard: Layout = async (items) => {
  const found = items.flatMap((item) => {
    const { who, day, time, file } = NAME.exec(item.name)?.groups ?? {};
    return who === undefined ? [] : [{ item, who, file, submitted: `${day}T${time?.replaceAll("-", ":")}` }];
  });
  const receipts = new Map<string, Receipt>();
  for (const { item, who, file, submitted } of found) {
    if (file === undefined) receipts.set(who + submitted, await readReceipt(item));
  }
  // The title and the username may both hold underscores. Without a receipt, the title is what all names share.
  const title = sharedStart(found.map(({ who }) => who)).replace(/[^_]*$/, "");
  const attempts = found.map(({ item, who, file, submitted }): Attempt => {
    const { name, username, originals } = receipts.get(who + submitted) ?? {};
    const id = username !== undefined && who.endsWith(`_${username}`) ? username : who.slice(title.length);
    return {
      id,
      name,
      submitted,
      items: file === undefined ? [] : [{ ...item, name: originals?.get(item.name) ?? file }],
    };
  });
  return { attempts, rest: items.filter(({ name }) => !NAME.test(name)) };
};

/** Its labels are in the site's language, so it is read by its shape. One that can't be read only costs the name. */
async function readReceipt(item: Item): Promise<Receipt> {
  const readable = item.kind === "file" && (await item.size()) <= MAX_RECEIPT_BYTES;
  const text = readable
    ? await item
        .read()
        .then((bytes) => decodeText(bytes, item.name).text)
        .catch(() => "")
    : "";
  const [, name, username] = /^[^:\n]*: *(.*) \((.+)\)/.exec(text) ?? [];
  const pairs = [...text.matchAll(/^\t[^:\n]*: *(.+)\r?\n\t[^:\n]*: *(.+)/gm)];
  return { name, username, originals: new Map(pairs.map(([, original = "", stored = ""]) => [stored, original])) };
}

function sharedStart(texts: string[]): string {
  let start = texts[0] ?? "";
  for (const text of texts) while (!text.startsWith(start)) start = start.slice(0, -1);
  return start;
}
