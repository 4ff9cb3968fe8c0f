import type { BuiltSubmission } from "../built-submission.ts";
import { contentsOf } from "../shared/file-keys.ts";
import { needsOfOutputs } from "../shared/keys.ts";
import { NO_FILE_PROBLEM, saysNoFile } from "../shared/no-file.ts";
import { runsOf } from "../shared/trials.ts";
import type { ProgramCase } from "./judge.ts";

/** All the cases are looked at together, with the first. A case with several launches may make its own files. */
export async function problemsOfProgram(
  first: ProgramCase,
  reference: () => Promise<BuiltSubmission>,
  all: ProgramCase[],
): Promise<string[]> {
  if (first !== all[0]) return [];
  for (const one of all) {
    const [launch, another] = one.launches;
    if (launch === undefined || another !== undefined) return [];
    if (!needsOfOutputs([launch.output, ...contentsOf(launch)]).reference) return [];
    const { args, input, writes } = launch;
    const task = { kind: "program" as const, name: one.program, args };
    const answers = await (await reference()).run(
      runsOf({ ...one, writes, run: { task, input, afterInput: "close" } }),
    );
    for (const { replies, errorOutput, ending } of answers) {
      const thrown = ending.kind === "crashed" ? [...ending.thrown.types, ending.thrown.message] : [];
      if (!saysNoFile([...replies.map(({ text }) => text), errorOutput, ...thrown])) return [];
    }
  }
  return [NO_FILE_PROBLEM];
}
