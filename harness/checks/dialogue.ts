import type { DialogueTest } from "../model/check.ts";
import type { Observation } from "../model/run.ts";
import type { Verdict } from "../model/verdict.ts";
import { failure, judgeEnding, withEvidence } from "./ending.ts";
import { transcriptOf } from "./evidence.ts";
import { judgeOutput } from "./output.ts";
import { commandOf } from "./program.ts";
import { quote } from "./quote.ts";
import { tryOut } from "./trials.ts";
import type { Work } from "./work.ts";

/** A dialogue with fixed wording: each reply is compared on its own. */
export function judgeDialogue(test: DialogueTest, work: Work): Promise<Verdict> {
  const { program: name, args, turns } = test;
  const input = turns.flatMap(({ type }) => type ?? []);
  const judge = (actual: Observation, reference: Observation | undefined): Verdict | undefined => {
    for (const index of turns.keys()) {
      const verdict = judgeTurn(test, index, { actual, reference }, work);
      if (verdict?.status === "blocked") return verdict;
      if (verdict !== undefined) {
        const transcript = transcriptOf({ ...actual, replies: actual.replies.slice(0, index + 1) }, input);
        return withEvidence(verdict, { steps: commandOf(test, work), transcript });
      }
    }
    return undefined;
  };
  return tryOut(test, { run: { task: { kind: "program", name, args }, input, afterInput: "wait" }, judge }, work);
}

function judgeTurn(
  { turns, leniency }: DialogueTest,
  index: number,
  runs: { actual: Observation; reference?: Observation },
  work: Work,
): Verdict | undefined {
  const { replies, ending } = runs.actual;
  const { type, output, ends } = turns[index] ?? {};
  const waits = index < replies.length - 1 || ending.kind === "waiting";
  const ended = ending.kind === "finished" || (ending.kind === "exited" && ending.code === 0);
  if (!waits && !ended) return judgeEnding(ending, "The program", work);

  const what = type === undefined ? "The opening" : `The reply to ${quote(type)}`;
  const printed = { what, actual: replies[index]?.text ?? "", reference: runs.reference?.replies[index]?.text };
  const wrong = output && judgeOutput(output, printed, leniency);
  if (wrong !== undefined) return wrong;

  const when = type === undefined ? "After its opening" : `After ${quote(type)}`;
  if (waits && ends === true) return failure(`${when} the program should end, but it waits for more input`);
  if (!waits && (ends === false || index < turns.length - 1))
    return failure(`${when} the program should wait for input, but it ended`);
  return undefined;
}
