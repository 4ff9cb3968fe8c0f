import type { BuiltSubmission } from "../built-submission.ts";
import { endingAnswer, filesAnswer, outputAnswer } from "../shared/answers.ts";
import { runsOf } from "../shared/trials.ts";
import type { DialogueCase } from "./judge.ts";

/** How the dialogue ends in each trial, with the replies and the files that the check judges. */
export async function answerOfDialogue(one: DialogueCase, built: BuiltSubmission): Promise<unknown> {
  const { program: name, args, turns, writes = [], comparison } = one;
  const input = turns.flatMap(({ type }) => type ?? []);
  const run = { task: { kind: "program", name, args }, input, afterInput: "wait" } as const;
  return (await built.run(runsOf({ ...one, run }))).map((actual) => {
    const { ending, replies } = actual;
    const whole = ending.kind === "overLimit" ? replies.slice(0, -1) : replies;
    const judged = whole.map(({ text }, index) => {
      const waits = index < replies.length - 1 || ending.kind === "waiting";
      return outputAnswer(turns[index]?.output, waits ? [text, ""] : [text], comparison);
    });
    return [endingAnswer(ending), judged, filesAnswer(actual, writes, comparison)];
  });
}
