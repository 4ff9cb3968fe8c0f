import { isUtf8 } from "node:buffer";
import type { FolderEntry, Observation, Run } from "../../model/run.ts";
import { count } from "../../model/text.ts";
import type { Evidence, Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure } from "./ending.ts";
import type { ExpectedFile } from "./file-keys.ts";
import type { Comparison } from "./keys.ts";
import { judgeOutput } from "./output.ts";
import { clip } from "./quote.ts";

const MAX_FILES_NAMED = 12;
const MAX_FILES_SHOWN = 4;
const MAX_LINES_SHOWN = 12;
const MAX_CHARACTERS_SHOWN = 600;

const NOT_A_FILE = { absent: "there is no such file", folder: "it is a folder", other: "it is not a plain file" };

/** What is wrong with the files that a run left, if anything. A certain fault comes before a doubt. */
export function judgeWrites(
  writes: ExpectedFile[],
  { actual, reference }: { actual: Observation; reference?: Observation },
  comparison: Comparison,
): Verdict | undefined {
  const verdicts = writes.flatMap(
    (file) => judgeFile(file, entryOf(actual, file.name), entryOf(reference, file.name), comparison) ?? [],
  );
  return verdicts.find(({ status }) => status === "failed") ?? verdicts[0];
}

function judgeFile(
  { name, content }: ExpectedFile,
  actual: FolderEntry,
  reference: FolderEntry,
  comparison: Comparison,
): Verdict | undefined {
  if (content === undefined || (content.kind === "reference" && reference.kind === "absent"))
    return actual.kind === "absent" ? undefined : failure(`There should be no file ${name} at the end, but there is`);
  if (actual.kind !== "file") return failure(`The file ${name} should be written, but ${NOT_A_FILE[actual.kind]}`);
  const [got, wanted] = [bytesOf(actual), bytesOf(reference)];
  if (content.kind === "reference" && !isText(wanted)) return judgeBytes(name, wanted, got);

  const printed = { what: `The file ${name}`, actual: got.toString(), reference: wanted.toString() };
  const verdict = judgeOutput(content, printed, comparison);
  if (verdict === undefined) return undefined;
  const diff = verdict.evidence?.diff;
  const advice = got.length === 0 ? " What is written to a file is lost unless the file is flushed or closed." : "";
  return {
    ...verdict,
    message: verdict.message + advice,
    ...(diff && { evidence: { diff: { ...diff, file: name } } }),
  };
}

function judgeBytes(name: string, wanted: Buffer, got: Buffer): Verdict | undefined {
  if (got.equals(wanted)) return undefined;
  if (got.length !== wanted.length)
    return failure(`The file ${name} should have ${count(wanted.length, "byte")}, but it has ${got.length}`);
  const offset = wanted.findIndex((byte, index) => byte !== got[index]);
  return failure(`The file ${name} should have the byte ${wanted[offset]} at offset ${offset}, not ${got[offset]}`);
}

/** The files that a run was given. Its own come first, and then the data that it names. */
export function givenFilesOf({ files = [], task, input }: Run, { data }: BuiltSubmission): Evidence["files"] {
  const own = new Map(files.map((entry) => [entry.name, entry]));
  const words = JSON.stringify([task, input]);
  const shared = (data?.entries ?? []).filter(({ name, start }) => start !== undefined && !own.has(name));
  const given = [
    ...[...own.values()].flatMap((entry) => (entry.kind === "file" ? { name: entry.name, start: bytesOf(entry) } : [])),
    ...shared.filter(({ name }) => words.includes(name)),
  ];
  const others = shared.filter(({ name }) => !words.includes(name));
  const shown = Math.min(given.length || MAX_FILES_SHOWN, MAX_FILES_SHOWN);
  const all = [...given, ...others];
  const named = all
    .slice(0, MAX_FILES_NAMED)
    .map(({ name, start }, index) => ({ name, text: index < shown && start ? startOf(start) : undefined }));
  const left = all.length - named.length;
  return all.length === 0 ? undefined : [...named, ...(left > 0 ? [{ name: `… and ${left} more` }] : [])];
}

function startOf(bytes: Uint8Array): string | undefined {
  const text = Buffer.from(bytes.subarray(0, 4 * MAX_CHARACTERS_SHOWN)).toString();
  if (text.includes("\0")) return undefined;
  const lines = clip(text, MAX_CHARACTERS_SHOWN)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);
  return [...lines.slice(0, MAX_LINES_SHOWN), ...(lines.length > MAX_LINES_SHOWN ? ["…"] : [])].join("\n");
}

function entryOf(observation: Observation | undefined, name: string): FolderEntry {
  return observation?.files?.find((entry) => entry.name === name) ?? { name, kind: "absent" };
}

function bytesOf({ base64 = "" }: FolderEntry): Buffer {
  return Buffer.from(base64, "base64");
}

function isText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}
