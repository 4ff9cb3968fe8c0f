import type { Observation } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { ENDS_EARLY, failure, judgeEnding, withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import type { ExpectedFiles, GivenFiles } from "../shared/file-keys.ts";
import { type Command, type Comparison, type Dice, type ExpectedOutput, needsOfOutputs } from "../shared/keys.ts";
import { judgeOutput } from "../shared/output.ts";
import { quote } from "../shared/quote.ts";
import { runTrials, type Trials } from "../shared/trials.ts";

export interface DialogueCase extends Command, Dice, GivenFiles, ExpectedFiles {
  /** The first turn is the opening, and types nothing. */
  turns: { type?: string; output?: ExpectedOutput; ends?: boolean }[];
  comparison: Comparison;
}

export function judgeDialogue(one: DialogueCase, built: BuiltSubmission): Promise<Verdict> {
  const { program: name, args, turns } = one;
  const input = turns.flatMap(({ type }) => type ?? []);
  const judge = (actual: Observation, reference: Observation | undefined): Verdict | undefined => {
    for (const index of turns.keys()) {
      const verdict = judgeTurn(one, index, { actual, reference }, built);
      if (verdict?.status === "blocked") return verdict;
      if (verdict !== undefined) {
        const transcript = transcriptOf({ ...actual, replies: actual.replies.slice(0, index + 1) }, input);
        return withEvidence(verdict, { steps: commandOf(one, built), transcript });
      }
    }
    return undefined;
  };
  const run: Trials["run"] = { task: { kind: "program", name, args }, input, afterInput: "wait" };
  const usesReference = needsOfOutputs(turns.map(({ output }) => output)).reference;
  const evidence: Trials["evidence"] = (actual) => ({
    steps: commandOf(one, built),
    transcript: transcriptOf(actual, input),
  });
  return runTrials({ ...one, run, usesReference, judge, evidence }, built);
}

function judgeTurn(
  { turns, comparison }: DialogueCase,
  index: number,
  runs: { actual: Observation; reference?: Observation },
  built: BuiltSubmission,
): Verdict | undefined {
  const { ending } = runs.actual;
  const { type, output, ends } = turns[index] ?? {};
  const waits = waitsAfter(runs.actual, index);
  const ended = ending.kind === "finished" || (ending.kind === "exited" && ending.code === 0);
  if (!waits && !ended) return judgeEnding(ending, "The program", built);

  const what = type === undefined ? "The opening" : `The reply to ${quote(type)}`;
  const printed = {
    what,
    actual: replyOf(runs.actual, index),
    reference: runs.reference && replyOf(runs.reference, index),
  };
  const wrong = output && judgeOutput(output, printed, comparison);
  if (wrong !== undefined) return wrong;

  const when = type === undefined ? "After its opening" : `After ${quote(type)}`;
  if (waits && ends === true) return failure(`${when} the program should end, but it waits for more input`);
  if (waits || (ends !== false && index === turns.length - 1)) return undefined;
  const verdict = failure(`${when} the program should wait for input, but it ended`);
  return ends === false ? verdict : { ...verdict, obstacle: ENDS_EARLY };
}

function waitsAfter({ replies, ending }: Observation, index: number): boolean {
  return index < replies.length - 1 || ending.kind === "waiting";
}

/** The empty part after it marks the place where the program reads, so that its prompt is known. */
function replyOf(observation: Observation, index: number): string[] {
  const text = observation.replies[index]?.text ?? "";
  return waitsAfter(observation, index) ? [text, ""] : [text];
}
