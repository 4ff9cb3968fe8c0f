import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { unwritable } from "../../sandbox/save.ts";
import type { MarksFile } from "./read.ts";

/** A lock this old was left by a process that was killed. */
const STALE_MS = 5000;
const RETRY_MS = 25;

/** Keeps every other labgrade process from saving the file until `use` returns. */
export async function withLock<Result>(file: string, use: () => Result): Promise<Result> {
  const release = await acquire(file);
  try {
    return use();
  } finally {
    release();
  }
}

/** Whether the file still has the bytes that were read. */
export function isUnchanged({ file, table }: MarksFile): boolean {
  const found = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  return found.equals(table?.bytes ?? Buffer.alloc(0));
}

/** The library's own retries would also wait on a folder that can't be written. */
async function acquire(file: string): Promise<() => void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      return lockSync(file, { realpath: existsSync(file), stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED" || waited > 3 * STALE_MS) throw unwritable(file, error);
      await setTimeout(RETRY_MS);
    }
  }
}
