import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { CACHE_FOLDER } from "../../grading/cache.ts";
import { InputError } from "../../model/errors.ts";
import { removeDrafts, saveFile, unwritable } from "../../sandbox/save.ts";
import { contentOf, isReport, REPORTS, refuseOthersFiles } from "./report-files.ts";

/** It has a line with the hash and the name of each report as it was written. */
const RECORD = `${CACHE_FOLDER}/written`;

/** One lab's reports. It never loses a file that a person made or edited. */
export class OutputFolder {
  readonly path: string;
  /** A sentence for each file of a person's that was in the way, and was copied first. */
  readonly warnings: string[] = [];
  readonly #isRecorded: boolean;
  /** A report has several hashes only after a run that was killed while replacing it. */
  readonly #hashes = new Map<string, string[]>();

  /**
   * Throws if the folder is another lab's, or if it is new to labgrade and has other files under these names. The
   * folder of a whole course has no `lab`.
   */
  constructor(out: string, lab: string | undefined, names: string[]) {
    this.path = out;
    const record = contentOf(this.fileOf(RECORD))?.toString();
    const results = contentOf(this.fileOf(REPORTS.results))?.toString("utf8", 0, 1000) ?? "";
    const owner = /^\{\s*"formatVersion": ?\d+,\s*"lab": ?"([\w.-]+)"/.exec(results)?.[1];
    if (lab !== undefined && owner !== undefined && owner !== lab) {
      throw new InputError(`${out} holds the reports of the lab ${owner}. Give ${lab} a folder of its own with --out.`);
    }
    // The first release kept no record, so its folders are known by their results or their list of pages.
    const isOurs = record !== undefined || owner !== undefined || existsSync(this.fileOf(`${CACHE_FOLDER}/pages`));
    if (!isOurs) refuseOthersFiles(out, names);
    this.#isRecorded = record !== undefined;
    for (const line of record?.split("\n") ?? []) {
      const [, hash, name] = /^(\w+) (.+)$/.exec(line) ?? [];
      if (hash && name) this.#hashes.set(name, [...(this.#hashes.get(name) ?? []), hash]);
    }
  }

  fileOf(name: string): string {
    return path.join(this.path, name);
  }

  /** Whether a report of this name is there, whichever run wrote it. */
  has(name: string): boolean {
    const content = contentOf(this.fileOf(name));
    return content !== undefined && isReport(name, content);
  }

  write(name: string, content: string | Uint8Array, options?: { durable: boolean }): void {
    const hash = hashOf(content);
    this.#keepIfEdited(name, hash);
    // The record goes first, so that a report is never taken for a person's after a crash.
    if (!existsSync(this.fileOf(RECORD))) this.finish();
    try {
      appendFileSync(this.fileOf(RECORD), `${hash} ${name}\n`);
    } catch (error) {
      throw unwritable(this.fileOf(name), error);
    }
    saveFile(this.fileOf(name), content, options);
    this.#hashes.set(name, [hash]);
  }

  remove(name: string): void {
    this.#keepIfEdited(name);
    rmSync(this.fileOf(name), { force: true });
    this.#hashes.delete(name);
  }

  /** Saves a copy as `previous/results-1.json` and so on, and returns its path. */
  keep(name: string, content: Buffer): string {
    const { name: stem, ext, dir } = path.posix.parse(name);
    const folder = this.fileOf(path.join("previous", dir));
    const numbers = (existsSync(folder) ? readdirSync(folder) : [])
      .filter((other) => other.startsWith(`${stem}-`) && other.endsWith(ext))
      .map((other) => Number(other.slice(stem.length + 1, -ext.length)))
      .filter(Number.isInteger);
    const file = path.join(folder, `${stem}-${Math.max(0, ...numbers) + 1}${ext}`);
    saveFile(file, content);
    return file;
  }

  /** Drops the record's outdated lines, and the drafts of a run that was killed. */
  finish(): void {
    const lines = [...this.#hashes].flatMap(([name, hashes]) => hashes.map((hash) => `${hash} ${name}\n`));
    saveFile(this.fileOf(RECORD), lines.join(""), { durable: false });
    for (const folder of ["", "students", "staff", "previous"]) removeDrafts(this.fileOf(folder));
  }

  #keepIfEdited(name: string, replacement?: string): void {
    // Earlier results are always kept, by `replaceResults`.
    const content = name === REPORTS.results ? undefined : contentOf(this.fileOf(name));
    if (content === undefined) return;
    const known = this.#hashes.get(name);
    // Without a record nothing tells whether a report was edited. Pages are too many to copy on that chance.
    if (known === undefined && name.endsWith(".html") && isReport(name, content)) return;
    if ([replacement, ...(known ?? [])].includes(hashOf(content))) return;
    const copy = this.keep(name, content);
    const mayBeOurs = !this.#isRecorded && (isReport(name, content) || name === REPORTS.upload);
    if (!mayBeOurs) this.warnings.push(`${this.fileOf(name)} was not as labgrade wrote it, so it is kept as ${copy}.`);
  }
}

function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
