import type { Observation } from "../../model/run.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { endingAnswer, filesAnswer, outputAnswer } from "../shared/answers.ts";
import { runsOf } from "../shared/trials.ts";
import type { ProgramCase } from "./judge.ts";

/** How each launch ends in each trial, with the output and the files that the check judges. */
export async function answerOfProgram(one: ProgramCase, built: BuiltSubmission): Promise<unknown> {
  const { program: name, launches, comparison } = one;
  const answers: unknown[] = [];
  let earlier: Observation[] = [];
  for (const [position, { args, input, output, writes }] of launches.entries()) {
    const run = { task: { kind: "program", name, args }, input, afterInput: "close" } as const;
    const turn = { position, isLast: position === launches.length - 1, earlier };
    earlier = await built.run(runsOf({ ...one, run, writes }, turn));
    for (const actual of earlier) {
      const printed = actual.replies.map(({ text }) => text);
      // How much a flood of output held when it was stopped says nothing of the bug.
      const judged =
        actual.ending.kind === "overLimit"
          ? []
          : [outputAnswer(output, printed, comparison), filesAnswer(actual, writes ?? [], comparison)];
      answers.push([endingAnswer(actual.ending), ...judged]);
    }
  }
  return answers;
}
