import { accessSync, constants, existsSync, mkdirSync, readdirSync, realpathSync, statSync, utimesSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { removeTemp } from "../../sandbox/temp.ts";

const UNUSED_MS = 14 * 24 * 3600 * 1000;

/** The user's folder for compiled code, unless it can't be written or someone else could write there too. */
export function openCache(): string | undefined {
  try {
    const base = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || path.join(os.homedir(), ".cache");
    if (!path.isAbsolute(base)) return undefined;
    // Not recursively: a home folder that doesn't exist is not ours to make.
    for (const part of [base, path.join(base, "labgrade")]) if (!existsSync(part)) mkdirSync(part, 0o755);
    const folder = realpathSync(path.join(base, "labgrade"));
    accessSync(folder, constants.W_OK);
    const { uid, mode } = statSync(folder);
    const isPrivate = process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
    return isPrivate ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function markUsed(folder: string): void {
  utimesSync(folder, new Date(), new Date());
}

/** Each version of labgrade or the JDK leaves a folder behind. */
export function pruneCache(cache: string): void {
  for (const name of readdirSync(cache).filter((entry) => entry.startsWith("java-"))) {
    const used = statSync(path.join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > UNUSED_MS) removeTemp(path.join(cache, name));
  }
}
