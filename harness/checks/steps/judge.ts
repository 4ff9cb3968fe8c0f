import type { Observation } from "../../model/run.ts";
import { type Evidence, isLost, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding, withEvidence } from "../shared/ending.ts";
import { runTrials } from "../shared/trials.ts";
import { codeOf, judgeAbsent, judgeStep, refuseCutShort } from "./judge-step.ts";
import { locate } from "./locate.ts";
import { actionsReading, readingFor, readingLike, readReference } from "./members.ts";
import { doubtfulNamesIn, isClassOfLab, nameIn, refuseUnknownNames } from "./names.ts";
import { needsReference, type Step, type StepsCase } from "./read.ts";
import { trialsOf } from "./runs.ts";

/** What the runs of the steps left to be settled. Steps are known by their index. */
interface Open {
  /** Their results hold objects whose members have to be read. */
  unread: Set<number>;
  /** They failed over a name, which may be the spec's mistake. */
  named: Set<number>;
  /** Names that the student's code doesn't declare, each with a step that used it. */
  borrowed: Map<string, number>;
}

export async function judgeSteps(one: StepsCase, built: BuiltSubmission): Promise<Verdict> {
  const open: Open = { unread: new Set(), named: new Set(), borrowed: new Map() };
  const judge = (actual: Observation, reference: Observation | undefined): Verdict | undefined =>
    judgeRun(one, { actual, reference, built, open });
  const evidence = (): Evidence => ({ steps: one.steps.map(({ action }) => built.show(action)) });
  let verdict = await runTrials({ ...trialsOf(one), usesReference: needsReference(one), judge, evidence }, built);

  for (const index of open.named) await refuseUnknownNames(one, index, built);
  for (const [name, index] of open.borrowed) {
    const step = one.steps[index];
    if (step !== undefined && (await isClassOfLab(name, built)))
      return atStep(judgeAbsent(`There is no class called ${name}.`, { step, built }), index, one, built);
  }
  for (const [index, step] of one.steps.entries()) {
    if (isLost(verdict) || !open.unread.has(index)) continue;
    const read = await judgeMembers(one, step, index, built);
    if (read.status !== "passed") verdict = read;
  }
  return verdict;
}

interface Judging {
  actual: Observation;
  reference: Observation | undefined;
  built: BuiltSubmission;
  open: Open;
}

function judgeRun(one: StepsCase, { actual, reference, built, open }: Judging): Verdict | undefined {
  const { outcomes, ending } = actual;
  for (const [index, step] of one.steps.entries()) {
    const result = outcomes[index];
    const onUnread = (): void => void open.unread.add(index);
    const call = { step, comparison: one.comparison, built, reference: reference?.outcomes[index], onUnread };
    if (step.expected?.kind === "reference") refuseCutShort(call.reference, call);
    for (const name of doubtfulNamesIn(result, built)) if (!open.borrowed.has(name)) open.borrowed.set(name, index);
    let verdict = result === undefined ? judgeEnding(ending, codeOf(call), built) : judgeStep(result, call);
    if (verdict !== undefined && result !== undefined && (result.kind === "absent" || nameIn(step.expected)))
      open.named.add(index);
    // A step that only prepares for the later ones is not what the check is about.
    if (verdict?.status === "failed" && step.expected === undefined && step.prints === undefined)
      verdict.obstacle ??= `${codeOf(call)} doesn't finish`;
    if (index === one.steps.length - 1 && ending.kind !== "finished")
      verdict ??= judgeEnding(ending, "Code that these steps left running", built);
    if (verdict !== undefined) return atStep(verdict, index, one, built);
  }
  return undefined;
}

/** Judges one step again, in runs that end with it and read the members of its result. */
async function judgeMembers(one: StepsCase, step: Step, index: number, built: BuiltSubmission): Promise<Verdict> {
  const { expected } = step;
  const answers = expected?.kind === "reference" ? await readReference(one, index, built) : [];
  const reading = expected?.kind === "value" ? readingFor(expected.value) : readingLike(answers, index);
  const judge = ({ outcomes, ending }: Observation, _: unknown, trial: number): Verdict | undefined => {
    // What the step prints has been judged, and here it would include what getters print.
    const call = { step: { ...step, prints: undefined }, comparison: one.comparison, built };
    const result = outcomes[index];
    const verdict =
      result === undefined
        ? judgeEnding(ending, `Reading what ${codeOf(call)} returned`, built)
        : judgeStep(result, { ...call, reference: answers[trial]?.outcomes[index] });
    return verdict && atStep(verdict, index, one, built);
  };
  return runTrials({ ...trialsOf(one, actionsReading(one, index, reading)), usesReference: false, judge }, built);
}

function atStep(verdict: Verdict, index: number, { steps, input }: StepsCase, built: BuiltSubmission): Verdict {
  if (verdict.status === "blocked") return verdict;
  const tried = steps.slice(0, index + 1);
  return withEvidence(verdict.status === "failed" ? locate(verdict, tried, built) : verdict, {
    steps: tried.map(({ action }) => built.show(action)),
    transcript: input.length === 0 ? undefined : input.map((text) => ({ by: "user" as const, text })),
  });
}
