import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import { runTrials, type Trials } from "../shared/trials.ts";
import type { FreeDialogueCase } from "./read.ts";

/** Plays the spec's turns once more, after the answers that the opening needed, and judges the files that are left. */
export async function judgeFiles(one: FreeDialogueCase, opening: string[], built: BuiltSubmission): Promise<Verdict> {
  if (one.writes === undefined) return PASSED;
  const input = [...opening, ...one.turns.flatMap(({ type }) => type ?? [])];
  let isGuess = opening.length > 0 || one.turns.some(({ optional }) => optional);
  const trials: Trials = {
    ...one,
    run: { task: { kind: "program", name: one.program, args: one.args }, input, afterInput: "wait" },
    dice: [{ sides: one.random.to - one.random.from + 1 }],
    trials: 1,
    usesReference: false,
    judge({ ending, replies }) {
      isGuess ||= ending.kind === "waiting" || (ending.kind === "crashed" && replies.length <= input.length);
      const isOrderly = ["finished", "exited", "waiting"].includes(ending.kind);
      return isOrderly ? undefined : judgeEnding(ending, "The program", built);
    },
    evidence: (actual) => ({ steps: commandOf(one, built), transcript: transcriptOf(actual, input) }),
  };
  const verdict = await runTrials(trials, built);
  if (verdict.status !== "failed" || !isGuess) return verdict;
  const message = `${verdict.message} But the program may ask other questions than the spec, so a person will look at it.`;
  return { ...verdict, status: "review", message };
}
