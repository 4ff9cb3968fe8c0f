import { setTimeout } from "node:timers/promises";
import { readSubmission } from "../course/collect.ts";
import { hashOf } from "../grading/hash.ts";
import type { Submission } from "../model/submission.ts";
import { paint, print } from "./terminal.ts";

const POLL_MS = 300;

/**
 * Calls `check` now and after each change to the source, until the command is interrupted. It polls, which works
 * alike on every system, on network drives, and with editors that save by replacing the file.
 */
export async function watch(folder: string, check: (submission: Submission) => Promise<void>): Promise<never> {
  for (let checked = ""; ; await setTimeout(POLL_MS)) {
    // A file that an editor is just replacing is there again at the next look.
    const submission = await readSubmission(folder).catch(() => undefined);
    const state = hashOf([submission?.files, submission?.refusal]);
    if (submission === undefined || state === checked) continue;
    checked = state;
    if (process.stdout.isTTY) process.stdout.write("\x1b[2J\x1b[3J\x1b[H");
    await check(submission);
    print(paint.dim("\nWaiting for you to save a change. Press Ctrl+C to stop.\n"));
  }
}
