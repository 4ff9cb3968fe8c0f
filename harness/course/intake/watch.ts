import { setTimeout } from "node:timers/promises";
import { hashOf } from "../../grading/hash.ts";
import type { Submission } from "../../model/submission.ts";
import { readSubmission } from "./collect.ts";

const SHORTEST_PAUSE_MS = 40;
const LONGEST_PAUSE_MS = 300;
/** A pause is this many times as long as a reading, so that a large folder doesn't keep the processor busy. */
const PAUSE_FACTOR = 25;
/** A change counts once it has stood for this long, so that a file that is half saved is not checked. */
const SETTLE_MS = 10;

/**
 * Yields the submission at once, and again after each change to its source. It polls, because that works alike on
 * every system, on network drives, and with editors that save by replacing the file.
 */
export async function* watchSubmission(folder: string): AsyncGenerator<Submission> {
  let [checked, seen] = ["", ""];
  for (;;) {
    const start = performance.now();
    // Reading can fail while an editor replaces a file. The next poll will find it.
    const submission = await readSubmission(folder).catch(() => undefined);
    const hash = hashOf([submission?.files, submission?.refusal]);
    const pause = Math.min(Math.max((performance.now() - start) * PAUSE_FACTOR, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
    if (submission === undefined || hash === checked) await setTimeout(pause);
    else if (hash !== seen) await setTimeout(SETTLE_MS);
    else {
      checked = hash;
      yield submission;
    }
    seen = hash;
  }
}
