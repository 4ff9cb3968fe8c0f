import { createHash } from "node:crypto";
import { testFilesOf } from "../languages/test-files.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Staged } from "../model/submission.ts";

type Replacer = string[] | ((key: string, value: unknown) => unknown);

/** A hash of the value's JSON. */
export function hashOf(value: unknown, replacer?: Replacer): string {
  // The cast picks one of two overloads, either of which will do.
  return createHash("sha256")
    .update(JSON.stringify(value, replacer as string[]))
    .digest("hex")
    .slice(0, 32);
}

/** A hash of the student's source. */
export function fingerprintOf({ fingerprinted }: Staged): string {
  return hashOf(fingerprinted.map(({ name, text }) => [name, text]).sort());
}

/** All in a variant, apart from its checks, that can change a verdict. The cache and the shards both hash it. */
export function verdictInputsOf(variant: LanguageVariant): unknown[] {
  const { language, submit, provided, referenceFiles, frozen, limits } = variant;
  const support = [variant.helpers, variant.labNames, variant.libraries?.hash];
  // The other checks decide which mutants a student's tests are scored on.
  const catchers =
    testFilesOf(variant).length === 0
      ? []
      : variant.checks.map(({ cases, gate, points }) => [cases, gate || points > 0]);
  const source = frozen ?? referenceFiles;
  return [language, submit, provided, source, variant.data?.hash, limits, support, hashOf(catchers, withoutPaths)];
}

/** Shards may keep the lab in different folders. */
export function withoutPaths(key: string, value: unknown): unknown {
  return key === "path" ? undefined : value;
}
