import { Type } from "@sinclair/typebox";
import type { Needs } from "../../model/check.ts";
import { isInsideFolder } from "../../model/data.ts";
import type { FolderEntry } from "../../model/run.ts";
import type { SpecNode } from "../../model/spec-node.ts";
import { either, mapping, type NodeWith, optional, scalar } from "../../model/spec-schema.ts";
import { type ExpectedOutput, needsOfOutputs, OUTPUT_KEYS, readOutput } from "./keys.ts";

const MAX_NAME_BYTES = 255;

export const FILE_KEYS = {
  files: Type.Record(Type.String(), scalar("The file's text."), {
    description: "Files to put in the working folder, by name.",
  }),
};

const { matches, matchesReference } = OUTPUT_KEYS;
const WRITTEN = either(
  Type.Unsafe<string | number | boolean | null>({ type: ["string", "number", "boolean", "null"] }),
  mapping("The file's text, a test of it, or null for no such file.", optional({ matches, matchesReference })),
);

export const WRITES_KEYS = {
  writes: Type.Record(Type.String(), WRITTEN, { description: "Files as they stand when the run ends, by name." }),
};

export interface GivenFiles {
  files?: FolderEntry[];
}

export interface ExpectedFiles {
  writes?: ExpectedFile[];
}

export interface ExpectedFile {
  name: string;
  /** Without this, there must be no such file. */
  content?: ExpectedOutput;
}

export function readFiles(check: NodeWith<typeof FILE_KEYS>): GivenFiles {
  const files = namedIn(check.get("files")).map(
    ([name, { text }]): FolderEntry => ({ name, kind: "file", base64: Buffer.from(text).toString("base64") }),
  );
  const names = new Set(files.map(({ name }) => name));
  for (const name of names) {
    const parts = name.split("/");
    const folder = parts.map((_, end) => parts.slice(0, end).join("/")).find((above) => names.has(above));
    if (folder !== undefined) check.need("files").fail(`${folder} can't be both a file and the folder of ${name}.`);
  }
  return files.length === 0 ? {} : { files };
}

export function readWrites(check: NodeWith<typeof WRITES_KEYS>): ExpectedFiles {
  const node = check.get("writes");
  if (node === undefined) return {};
  const writes = namedIn(node).map(([name, file]) => ({ name, content: contentOf(file) }));
  return writes.length === 0 ? node.fail('"writes" names no file.') : { writes };
}

/** What is expected of the files, for `needsOfOutputs`. */
export function contentsOf({ writes = [] }: ExpectedFiles): (ExpectedOutput | undefined)[] {
  return writes.map(({ content }) => content);
}

export function withNeedsOfFiles(one: ExpectedFiles, needs: Partial<Needs> = {}): Partial<Needs> {
  const { reference, patterns } = needsOfOutputs(contentsOf(one));
  return { ...needs, reference: reference || needs.reference, patterns: [...patterns, ...(needs.patterns ?? [])] };
}

function contentOf(file: SpecNode): ExpectedOutput | undefined {
  if (file.value === null)
    return file.text ? undefined : file.fail('this has no value. Write null for no such file, or "" for an empty one.');
  if (file.isScalar) return { kind: "text", text: file.text };
  return (
    readOutput(file as NodeWith<typeof OUTPUT_KEYS>) ??
    file.fail("this expects nothing of the file. Give its text, matches, matchesReference or null.")
  );
}

function namedIn(node: SpecNode | undefined): [string, SpecNode][] {
  const named = new Map<string, SpecNode>();
  for (const [written, child] of node?.children ?? []) {
    const name = written.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
    if (!isInsideFolder(name))
      child.fail(`"${written}" is not a file inside the working folder. Write a name such as "logs/out.txt".`);
    if (name.split("/").some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES))
      child.fail(`a file's name can have ${MAX_NAME_BYTES} bytes at most.`);
    if (named.has(name)) child.fail(`${name} is named twice.`);
    named.set(name, child);
  }
  return [...named];
}
