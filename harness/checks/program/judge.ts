import type { Observation } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure, judgeEnding, withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import type { ExpectedFiles, GivenFiles } from "../shared/file-keys.ts";
import type { Comparison, Dice, ExpectedOutput } from "../shared/keys.ts";
import { judgeOutput } from "../shared/output.ts";
import { type Launch, runLaunches } from "../shared/trials.ts";

export interface ProgramCase extends Dice, GivenFiles {
  program: string;
  launches: ProgramLaunch[];
  comparison: Comparison;
}

export interface ProgramLaunch extends ExpectedFiles {
  args: string[];
  input: string[];
  output?: ExpectedOutput;
  exitCode: number;
}

export function judgeProgram(one: ProgramCase, built: BuiltSubmission): Promise<Verdict> {
  const launches = one.launches.map((launch, position) => {
    const commands = (): string[] =>
      one.launches
        .slice(0, position + 1)
        .flatMap(({ args }) => commandOf({ program: one.program, args }, built) ?? built.nameOf(one.program));
    const steps = (): string[] | undefined =>
      one.launches.length === 1 && launch.args.length === 0 ? undefined : commands();
    return launchOf({ ...one, ...launch }, steps, built);
  });
  return runLaunches(launches, one, built);
}

/** `steps` gives the commands up to this launch. */
function launchOf(one: ProgramCase & ProgramLaunch, steps: () => string[] | undefined, built: BuiltSubmission): Launch {
  const { program: name, args, input, output, exitCode, comparison, writes } = one;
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
      steps: steps(),
      transcript: repeats ? undefined : transcriptOf(actual, input),
    });
  };
  return {
    run: { task: { kind: "program", name, args }, input, afterInput: "close" },
    writes,
    usesReference: output?.kind === "reference",
    judge,
    evidence: (actual) => ({ steps: steps(), transcript: transcriptOf(actual, input) }),
  };
}

function outputOf({ replies }: Observation): string[] {
  return replies.map(({ text }) => text);
}
