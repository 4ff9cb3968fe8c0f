import type { Observation, StepResult } from "../../model/run.ts";
import { isLost } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { endingAnswer, filesAnswer, outputAnswer, thrownAnswer } from "../shared/answers.ts";
import type { Comparison } from "../shared/keys.ts";
import { answersOf } from "../shared/trials.ts";
import { digestOf } from "../values/digest.ts";
import { linkValue } from "../values/graph.ts";
import { judgeStep } from "./judge-step.ts";
import { actionsReading, readingFor, readingLike, readReference } from "./members.ts";
import { needsReference, type Step, type StepsCase } from "./read.ts";
import { runsOfActions } from "./runs.ts";

/** The result of every step that is wrong, in each trial. */
export async function answerOfSteps(one: StepsCase, built: BuiltSubmission): Promise<unknown> {
  const { steps, writes = [], comparison } = one;
  const runs = runsOfActions(one);
  const references = needsReference(one) ? await answersOf(runs, built) : [];
  const withMembers = new Map<number, [Observation[], Observation[]]>();

  const wrongResultOf = async (result: StepResult, index: number, trial: number): Promise<StepResult | undefined> => {
    const call = { step: steps[index] as Step, comparison, built };
    let isUnread = false;
    const onUnread = (): void => {
      isUnread = true;
    };
    const verdict = judgeStep(result, { ...call, reference: references[trial]?.outcomes[index], onUnread });
    if (verdict !== undefined && isLost(verdict)) return result;
    if (!isUnread) return undefined;
    const both = withMembers.get(index) ?? (await readMembers(one, index, built));
    withMembers.set(index, both);
    const [read, reference] = both.map((trials) => trials[trial]?.outcomes[index]);
    return read && judgeStep(read, { ...call, step: { ...call.step, prints: undefined }, reference }) && read;
  };

  const answers: unknown[] = [];
  for (const [trial, actual] of (await built.run(runs)).entries()) {
    // Only steps that expect something are counted, since one language may need more steps to set up.
    let position = 0;
    for (const [index, result] of actual.outcomes.entries()) {
      const step = steps[index] as Step;
      const wrong = await wrongResultOf(result, index, trial);
      const answer = wrong ? resultAnswer(wrong, step, comparison) : null;
      if (answer === undefined) return undefined;
      if (wrong) answers.push([trial, position, answer]);
      // What follows a surprise like this depends on the language more than on the bug.
      if (wrong && wrong.kind !== "returned") break;
      if (step.expected !== undefined || step.prints !== undefined) position += 1;
    }
    answers.push([endingAnswer(actual.ending), filesAnswer(actual, writes, comparison)]);
  }
  return answers;
}

/** The student's runs and the reference's, ending with this step and reading the members of its result. */
async function readMembers(
  one: StepsCase,
  index: number,
  built: BuiltSubmission,
): Promise<[Observation[], Observation[]]> {
  const expected = one.steps[index]?.expected;
  const references = expected?.kind === "reference" ? await readReference(one, index, built) : [];
  const reading = expected?.kind === "value" ? readingFor(expected.value) : readingLike(references, index);
  return [await built.run(runsOfActions(one, actionsReading(one, index, reading))), references];
}

function resultAnswer(result: StepResult, { expected, prints }: Step, comparison: Comparison): unknown {
  if (result.kind === "absent") return result.message;
  if (result.kind === "threw") {
    const mindsMessage = expected?.kind === "throws" && (expected.message ?? expected.pattern) !== undefined;
    return [thrownAnswer(result.thrown), mindsMessage ? result.thrown.message : ""];
  }
  const value = linkValue(result);
  if (expected?.kind === "throws") return "returned";
  if (expected?.kind === "sign" && value.kind === "number") return String(Math.sign(Number(value.text)));
  const digest = expected === undefined ? "" : digestOf(value, comparison);
  const mindsOutput = prints !== undefined || (expected?.kind === "reference" && value.kind === "nothing");
  const printed = mindsOutput ? outputAnswer({ kind: "reference" }, result.printed, comparison) : null;
  return digest === undefined ? undefined : [digest, printed];
}
