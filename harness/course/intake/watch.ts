import { setTimeout } from "node:timers/promises";
import { hashOf } from "../../grading/hash.ts";
import type { Submission } from "../../model/submission.ts";
import { readSubmission } from "./collect.ts";

const POLL_MS = 300;

/**
 * Yields the submission at once, and again after each change to its source. It polls, because that works alike on
 * every system, on network drives, and with editors that save by replacing the file.
 */
export async function* watchSubmission(folder: string): AsyncGenerator<Submission> {
  for (let previous = ""; ; await setTimeout(POLL_MS)) {
    // Reading can fail while an editor replaces a file. The next poll will find it.
    const submission = await readSubmission(folder).catch(() => undefined);
    const hash = hashOf([submission?.files, submission?.refusal]);
    if (submission === undefined || hash === previous) continue;
    previous = hash;
    yield submission;
  }
}
