import type { Observation } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure, judgeEnding, withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import type { Command, Comparison, Dice, ExpectedOutput } from "../shared/keys.ts";
import { judgeOutput } from "../shared/output.ts";
import { runTrials, type Trials } from "../shared/trials.ts";

export interface ProgramCase extends Command, Dice {
  input: string[];
  output?: ExpectedOutput;
  exitCode: number;
  comparison: Comparison;
}

export function judgeProgram(one: ProgramCase, built: BuiltSubmission): Promise<Verdict> {
  const { program: name, args, input, output, exitCode, comparison, dice, trials } = one;
  const judgeRun = (actual: Observation, reference: Observation | undefined): Verdict | undefined => {
    const { ending } = actual;
    if (ending.kind !== "finished" && ending.kind !== "exited") return judgeEnding(ending, "The program", built);
    const code = ending.kind === "exited" ? ending.code : 0;
    if (code !== exitCode) {
      return failure(
        `The program should exit with code ${exitCode}, but it exited with ${code}`,
        ending.kind === "exited" ? ending.place : undefined,
        "exit",
      );
    }
    return (
      output &&
      judgeOutput(
        output,
        { what: "The output", actual: outputOf(actual), reference: reference && outputOf(reference) },
        comparison,
      )
    );
  };
  const judge: typeof judgeRun = (actual, reference) => {
    const verdict = judgeRun(actual, reference);
    if (verdict === undefined || verdict.status === "blocked") return verdict;
    // With nothing typed, a diff already shows all that a transcript would.
    const repeats = verdict.evidence?.diff !== undefined && input.length === 0 && actual.errorOutput === "";
    return withEvidence(verdict, {
      steps: commandOf(one, built),
      transcript: repeats ? undefined : transcriptOf(actual, input),
    });
  };
  const run: Trials["run"] = { task: { kind: "program", name, args }, input, afterInput: "close" };
  return runTrials({ run, dice, trials, usesReference: output?.kind === "reference", judge }, built);
}

function outputOf({ replies }: Observation): string[] {
  return replies.map(({ text }) => text);
}
