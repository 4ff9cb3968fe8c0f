import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Libraries } from "../model/support.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { isOpenToAll } from "../sandbox/paths.ts";
import { makeSharedTemp } from "../sandbox/temp.ts";
import { cachedFolder, openCache } from "./tool-cache.ts";

/** It has the version of the folder's layout, since the folder outlives a version of labgrade. */
const STAMP = "layout-1";

/** Gives the other files that the folder needs beside one of the libraries' own, by their names. */
export type Derive = (name: string, content: Buffer) => Record<string, string>;

/**
 * Finds or makes the copy of a lab's libraries that compilers and drivers read. They never see the originals, which
 * may be in a private folder, or beside the solution.
 */
export async function libraryFolderOf(libraries: Libraries, { guards }: Isolation, derive?: Derive): Promise<string> {
  const cache = await openCache();
  const isReachable = cache !== undefined && (!guards.dropsRoot || guards.bwrap !== undefined || isOpenToAll(cache));
  return cachedFolder(isReachable ? cache : makeSharedTemp(), `libraries-${libraries.hash}`, STAMP, async (draft) => {
    for (const file of libraries.files) {
      const original = readFileSync(file.path);
      mkdirSync(path.dirname(path.join(draft, file.name)), { recursive: true });
      for (const [name, content] of Object.entries({ [file.name]: original, ...derive?.(file.name, original) }))
        writeFileSync(path.join(draft, name), content);
    }
    writeFileSync(path.join(draft, STAMP), "");
    // The driver may run as another user, whatever this one's umask is.
    for (const name of readdirSync(draft, { recursive: true, encoding: "utf8" }))
      chmodSync(path.join(draft, name), 0o755);
  });
}
