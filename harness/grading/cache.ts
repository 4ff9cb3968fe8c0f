import { readFileSync } from "node:fs";
import path from "node:path";
import type { Check } from "../model/check.ts";
import type { Verdict } from "../model/verdict.ts";
import { saveFile } from "../sandbox/save.ts";
import { hashOf } from "./hash.ts";

/** Verdicts by `keyOf` their check. */
export type Verdicts = Record<string, Verdict>;

/** In the output folder. */
export const CACHE_FOLDER = ".cache";

const keys = new WeakMap<Check, string>();

/** A hash of all in a check that can change its verdict. That leaves out its points and its name. */
export function keyOf(check: Check): string {
  const key = keys.get(check) ?? hashOf([check.kind, check.partial, check.hidden, check.cases]);
  keys.set(check, key);
  return key;
}

/** A file for each student, saved as soon as they are graded, so that an interrupted run loses nothing. */
export class Cache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** `stamp` is a hash of everything apart from the check that can change a verdict. */
  read<Entry = Verdict>(id: string, stamp: string): Record<string, Entry> {
    try {
      const saved = JSON.parse(readFileSync(this.#fileOf(id), "utf8")) as {
        stamp: string;
        sum: string;
        verdicts: Record<string, Entry>;
      };
      return saved.stamp === stamp && saved.sum === hashOf(saved.verdicts) ? saved.verdicts : {};
    } catch {
      return {};
    }
  }

  write(id: string, stamp: string, verdicts: Record<string, unknown>): void {
    try {
      saveFile(this.#fileOf(id), JSON.stringify({ stamp, sum: hashOf(verdicts), verdicts }), { durable: false });
    } catch {
      // The verdicts stand without the cache. If the disk is full, writing the reports says so.
    }
  }

  #fileOf(id: string): string {
    return path.join(this.#folder, `${hashOf(id)}.json`);
  }
}
