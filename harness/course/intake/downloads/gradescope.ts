import { DateTime } from "luxon";
import { parseAllDocuments } from "yaml";
import { InputError, messageOf } from "../../../model/errors.ts";
import { decodeText } from "../../../text/encoding.ts";
import type { DirEntry, FileEntry } from "../dir-entry.ts";
import { type Attempt, contentsOf, type Layout } from "./attempt.ts";

const METADATA = "submission_metadata.yml";

/** `submission_310044871/`, with a file that says whose each is. Every member of a group gets the submission. */
export const gradescope: Layout = async (entries) => {
  const file = entries.find(({ name }) => name === METADATA);
  if (file?.kind !== "file") return { attempts: [], rest: entries };
  const metadata = await readMetadata(file);
  const attempts: Attempt[] = [];
  const rest: DirEntry[] = [];
  for (const entry of entries.filter((other) => other !== file)) {
    const about = metadata.get(entry.name);
    if (about === undefined) {
      rest.push(entry);
      continue;
    }
    const submitters = field(about, "submitters");
    const shared = { submitted: readTime(textField(about, "created_at")), ...(await contentsOf(entry)) };
    const sharedId = Array.isArray(submitters) && submitters.length > 1 ? entry.name : undefined;
    for (const person of Array.isArray(submitters) && submitters.length > 0 ? submitters : [{}]) {
      const [sid, name, email] = ["sid", "name", "email"].map((key) => textField(person, key));
      attempts.push({ id: sid ?? email ?? entry.name, name, email, sharedId, ...shared });
    }
  }
  return { attempts, rest };
};

async function readMetadata(file: FileEntry): Promise<Map<string, unknown>> {
  try {
    const { text } = decodeText(await file.read(), "the file");
    // The failsafe schema keeps an id such as 00417 as it is written.
    const documents = parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false });
    const [error] = documents.flatMap(({ errors }) => errors);
    if (error !== undefined) throw error;
    return new Map(documents.flatMap((document) => Object.entries(document.toJS({ maxAliasCount: -1 }) || {})));
  } catch (error) {
    throw new InputError(`${METADATA}: ${messageOf(error).split("\n")[0]} Export the submissions again.`);
  }
}

/** The keys are Ruby symbols, which keep their colon. */
function field(record: unknown, key: string): unknown {
  return typeof record === "object" && record !== null ? Reflect.get(record, `:${key}`) : undefined;
}

function textField(record: unknown, key: string): string | undefined {
  const value = field(record, key);
  return typeof value === "string" && !/^(|~|null)$/.test(value.trim()) ? value.trim() : undefined;
}

function readTime(text = ""): string | undefined {
  const iso = text.replace(/^(\S+) /, "$1T").replaceAll(" ", "");
  return DateTime.fromISO(iso).isValid ? iso : undefined;
}
