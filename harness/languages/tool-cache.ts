import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { removeTemp } from "../sandbox/temp.ts";

const UNUSED_MS = 14 * 24 * 3600 * 1000;

/**
 * The user's cache folder. Undefined if we can't write to it, or if another user could and so might plant code there.
 */
export async function openCache(): Promise<string | undefined> {
  try {
    // It is imported here because it throws on loading for a user with no home folder.
    const { default: envPaths } = await import("env-paths");
    // labgrade obeys this variable on every system, and env-paths only on Linux.
    const base = process.env.XDG_CACHE_HOME;
    const wanted = base ? path.join(base, "labgrade") : envPaths("labgrade", { suffix: "" }).cache;
    if (!path.isAbsolute(wanted)) return undefined;
    // Only two levels are created, so that a missing home folder stays missing.
    for (const part of [path.dirname(wanted), wanted]) if (!existsSync(part)) mkdirSync(part, 0o755);
    const folder = realpathSync(wanted);
    accessSync(folder, constants.W_OK);
    const { uid, mode } = statSync(folder);
    const isPrivate = process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
    return isPrivate ? folder : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Records a finished file's size. A crash or a full disk can truncate a file, and a tool would then fail on it every
 * time.
 */
export function markComplete(file: string): void {
  writeFileSync(`${file}.size`, String(statSync(file).size));
}

export function isComplete(file: string): boolean {
  try {
    return readFileSync(`${file}.size`, "latin1") === String(statSync(file).size);
  } catch {
    return false;
  }
}

/**
 * Finds or makes a folder in `parent` that holds `file`. It is filled under another name and then renamed, so that no
 * other process sees it half done.
 */
export async function cachedFolder(
  parent: string,
  name: string,
  file: string,
  fill: (draft: string) => Promise<void>,
): Promise<string> {
  const folder = path.join(parent, name);
  const cached = path.join(folder, file);
  if (isComplete(cached)) {
    utimesSync(folder, new Date(), new Date());
    return folder;
  }
  prune(parent);
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await fill(draft);
    markComplete(path.join(draft, file));
    chmodSync(draft, 0o755);
    if (!isComplete(cached)) removeTemp(folder);
    renameSync(draft, folder);
  } catch (error) {
    // Another command may have finished the same work first.
    if (!isComplete(cached)) throw error;
  } finally {
    removeTemp(draft);
  }
  return folder;
}

/**
 * Removes folders that have not been used for a while, because each version of labgrade or its tools leaves one behind.
 */
function prune(cache: string): void {
  for (const name of readdirSync(cache).filter((entry) => /^[a-z]+-[\da-f]{8}/.test(entry))) {
    const used = statSync(path.join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > UNUSED_MS) removeTemp(path.join(cache, name));
  }
}
