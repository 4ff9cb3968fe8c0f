import type { ProgramTest } from "../model/check.ts";
import type { Observation } from "../model/run.ts";
import type { Verdict } from "../model/verdict.ts";
import { failure, judgeEnding, withEvidence } from "./ending.ts";
import { transcriptOf } from "./evidence.ts";
import { judgeOutput } from "./output.ts";
import { tryOut } from "./trials.ts";
import type { Work } from "./work.ts";

export function judgeProgram(test: ProgramTest, work: Work): Promise<Verdict> {
  const { program: name, args, input, output, exitCode, leniency } = test;
  const judgeRun = (actual: Observation, reference: Observation | undefined): Verdict | undefined => {
    const { ending } = actual;
    if (ending.kind !== "finished" && ending.kind !== "exited") return judgeEnding(ending, "The program", work);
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
        leniency,
      )
    );
  };
  const judge: typeof judgeRun = (actual, reference) => {
    const verdict = judgeRun(actual, reference);
    if (verdict === undefined || verdict.status === "blocked") return verdict;
    // With nothing typed, a diff already shows all that a transcript would.
    const repeats = verdict.evidence?.diff !== undefined && input.length === 0 && actual.errorOutput === "";
    return withEvidence(verdict, {
      steps: commandOf(test, work),
      transcript: repeats ? undefined : transcriptOf(actual, input),
    });
  };
  return tryOut(test, { run: { task: { kind: "program", name, args }, input, afterInput: "close" }, judge }, work);
}

/** How the program was started, where there is more to it than its name. */
export function commandOf({ program, args }: { program: string; args: string[] }, work: Work): string[] | undefined {
  const words = args.map((arg) => (/^[\w.-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return args.length === 0 ? undefined : [[work.nameOf(program), ...words].join(" ")];
}

function outputOf({ replies }: Observation): string {
  return replies.map(({ text }) => text).join("");
}
