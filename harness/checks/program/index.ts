import type { ProgramTest } from "../../model/check.ts";
import type { Observation } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure, judgeEnding, withEvidence } from "../shared/ending.ts";
import { transcriptOf } from "../shared/evidence.ts";
import { judgeOutput } from "../shared/output.ts";
import { runTrials } from "../shared/trials.ts";

export function judgeProgram(test: ProgramTest, built: BuiltSubmission): Promise<Verdict> {
  const { program: name, args, input, output, exitCode, comparison } = test;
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
      steps: commandOf(test, built),
      transcript: repeats ? undefined : transcriptOf(actual, input),
    });
  };
  return runTrials(test, { run: { task: { kind: "program", name, args }, input, afterInput: "close" }, judge }, built);
}

/** How the program was started, where there is more to it than its name. */
export function commandOf(
  { program, args }: { program: string; args: string[] },
  built: BuiltSubmission,
): string[] | undefined {
  const words = args.map((arg) => (/^[\w.-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return args.length === 0 ? undefined : [[built.nameOf(program), ...words].join(" ")];
}

function outputOf({ replies }: Observation): string {
  return replies.map(({ text }) => text).join("");
}
