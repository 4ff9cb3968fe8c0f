import fs from "node:fs";
import path from "node:path";
import type { FolderEntry, Run } from "../../../model/run.ts";

/** Given files are dated in the past, so that any write changes the date, however soon it comes. */
const GIVEN_AT = new Date(Date.UTC(2025, 0, 1));
const CHUNK_BYTES = 3 * 64 * 1024;
/** The descriptors that are searched for a file that a run left open. */
const DESCRIPTORS = 48;
const MAX_DRAIN_MS = 1000;

/** The folder that runs work in. It starts as a copy of the lab's data, and what a run added is removed. */
export class WorkingFolder {
  /** Set when a run may have changed the folder. */
  isTouched = false;
  readonly #root: string;
  readonly #data: string | undefined;
  /** How each entry of the data looked when it was copied. */
  readonly #stamps = new Map<string, string>();
  readonly #rootStamp: string | undefined;

  constructor(root: string, data: string | undefined) {
    // This folder is emptied between runs, so one that already holds someone's files is refused.
    if (fs.readdirSync(root).length > 0) throw new Error(`The scratch folder ${root} is not empty.`);
    this.#root = root;
    this.#data = data;
    this.#rootStamp = this.#stampOf("");
    for (const name of data === undefined ? [] : fs.readdirSync(data, { recursive: true, encoding: "utf8" }).sort())
      this.#copy(name.replaceAll(path.sep, "/"));
  }

  /** Removes what a run added, and returns false if only a new process can give a fresh folder. */
  restore(): boolean {
    if (!this.isTouched) return true;
    this.isTouched = false;
    // A file that is still open can be used by the next run, and keeps its space even when it is removed.
    if (this.#stampOf("") !== this.#rootStamp || hasOpenFile()) return false;
    const changed = this.#changes();
    // Data that was copied again could be listed in another order.
    if (changed.some((name) => this.#stamps.has(name))) return false;
    for (const name of changed) this.#remove(name);
    // A name that isn't valid UTF-8 can be listed but not removed.
    return changed.length === 0 || this.#changes().length === 0;
  }

  put(entries: FolderEntry[] = []): void {
    for (const { name, kind, base64 = "" } of entries) {
      this.isTouched = true;
      if (kind !== "folder") this.#remove(name);
      if (kind === "folder" || kind === "file") this.#makeFolder(kind === "file" ? path.posix.dirname(name) : name);
      if (kind === "file") fs.writeFileSync(this.#pathOf(name), base64, "base64");
    }
  }

  /** Sends the entries that a run's `report` asks for, as they stand now. */
  report({ names, changes }: NonNullable<Run["report"]>, send: (entry: FolderEntry) => void): void {
    if (this.isTouched) finishStartedOperations();
    for (const name of new Set([...(changes ? this.#changes() : []), ...names])) {
      const kind = this.#kindOf(name);
      const bytes = kind === "file" ? unlessFailing(() => fs.readFileSync(this.#pathOf(name))) : undefined;
      if (bytes === undefined) send({ name, kind: kind === "file" ? "other" : kind });
      for (let start = 0; bytes !== undefined && (start === 0 || start < bytes.length); start += CHUNK_BYTES)
        send({ name, kind, base64: bytes.toString("base64", start, start + CHUNK_BYTES) });
    }
  }

  /** The names that differ from the data. A folder comes before what is in it. */
  #changes(): string[] {
    const left = new Set(this.#stamps.keys());
    const changed: string[] = [];
    const visit = (folder: string, isNew: boolean): void => {
      for (const child of unlessFailing(() => fs.readdirSync(this.#pathOf(folder))) ?? []) {
        const name = path.posix.join(folder, child);
        const stamp = this.#stampOf(name);
        const differs = isNew || stamp === undefined || stamp !== this.#stamps.get(name);
        left.delete(name);
        if (differs) changed.push(name);
        if (stamp?.startsWith("folder")) visit(name, differs);
      }
    };
    visit("", false);
    return [...changed, ...left].sort();
  }

  /** No link is followed, in the name's last part or before it. */
  #kindOf(name: string): FolderEntry["kind"] {
    const parent = path.posix.dirname(name);
    const above = parent === "." ? "folder" : this.#kindOf(parent);
    if (above !== "folder") return above === "other" ? "other" : "absent";
    const stats = this.#statsOf(name);
    return stats === undefined ? "absent" : stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  }

  #copy(name: string): void {
    const [source, target] = [path.join(this.#data ?? "", name), this.#pathOf(name)];
    if (fs.statSync(source).isDirectory()) fs.mkdirSync(target);
    else {
      fs.copyFileSync(source, target);
      fs.chmodSync(target, 0o644);
      fs.utimesSync(target, GIVEN_AT, GIVEN_AT);
    }
    this.#stamps.set(name, this.#stampOf(name) ?? "");
  }

  #makeFolder(name: string): void {
    if (name === "." || this.#kindOf(name) === "folder") return;
    this.#makeFolder(path.posix.dirname(name));
    this.#remove(name);
    fs.mkdirSync(this.#pathOf(name));
  }

  #remove(name: string): void {
    const parent = path.posix.dirname(name);
    if (parent === "." || this.#kindOf(parent) === "folder")
      fs.rmSync(this.#pathOf(name), { recursive: true, force: true });
  }

  #stampOf(name: string): string | undefined {
    const stats = this.#statsOf(name);
    if (stats?.isDirectory()) return `folder ${stats.mode}`;
    return stats && [stats.mode, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(" ");
  }

  #statsOf(name: string): fs.Stats | undefined {
    return unlessFailing(() => fs.lstatSync(this.#pathOf(name), { throwIfNoEntry: false }));
  }

  #pathOf(name: string): string {
    return path.join(this.#root, name);
  }
}

/** The driver's own code, which is the one file that it can always read. */
const OWN_FILE = fs.openSync(process.argv[1] ?? "", "r");

/**
 * When Node exits, it finishes the operations on files that have begun, but starts no other. Its one worker thread
 * takes them in order, so they are all done once a read that is queued after them is.
 */
function finishStartedOperations(): void {
  const byte = new Uint8Array(new SharedArrayBuffer(1));
  const pause = new Int32Array(new SharedArrayBuffer(4));
  fs.read(OWN_FILE, byte, 0, 1, 0, () => {});
  for (let waited = 0; waited < MAX_DRAIN_MS && Atomics.load(byte, 0) === 0; waited++) Atomics.wait(pause, 0, 0, 1);
}

function hasOpenFile(): boolean {
  for (let descriptor = 3; descriptor < DESCRIPTORS; descriptor++) {
    const stats = descriptor === OWN_FILE ? undefined : unlessFailing(() => fs.fstatSync(descriptor));
    if (stats?.isFile() || stats?.isDirectory()) return true;
  }
  return false;
}

/** A run may have made an entry unreadable. A full stack is no fault of the entry, so that error goes on. */
function unlessFailing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return undefined;
  }
}
