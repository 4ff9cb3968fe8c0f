import { createHash } from "node:crypto";
import type { Staged, Submission } from "../model/submission.ts";

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** Stands for the student's source. Where a person has to choose between files, that is all of them. */
export function fingerprintOf(submission: Submission, { files, ambiguous }: Staged): string {
  return hashOf((ambiguous.length === 0 ? files : submission.files).map(({ name, text }) => [name, text]).sort());
}
