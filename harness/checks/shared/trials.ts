import { drawOf, faceOf, type Script, seedAfter, seededDraws } from "../../model/dice.ts";
import { HarnessError } from "../../model/errors.ts";
import type { Observation, Run } from "../../model/run.ts";
import { type Evidence, PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding, withEvidence } from "./ending.ts";
import { diceOf, drawnBy } from "./evidence.ts";
import { allowForFairDice } from "./fair-dice/index.ts";
import { contentsOf, type ExpectedFiles, type GivenFiles } from "./file-keys.ts";
import { givenFilesOf, judgeWrites } from "./files.ts";
import { type Comparison, type Dice, needsOfOutputs } from "./keys.ts";
import { explainMoreInput } from "./more-input.ts";
import { allowForShutdownHook } from "./shutdown-hook.ts";

export const NO_REFERENCE_ANSWER = "Not graded, because the reference gives no answer for this check.";

/** One start of the student's code, and what is expected of it. */
export interface Launch extends ExpectedFiles {
  run: Pick<Run, "task" | "input" | "afterInput">;
  /** Whether `judge` needs the reference's answer to each run. */
  usesReference: boolean;
  /** What is wrong with one run, apart from its files, if anything. */
  judge(actual: Observation, reference: Observation | undefined, trial: number): Verdict | undefined;
  /** What was tried, to be shown beside a wrong file. */
  evidence?(actual: Observation): Evidence;
}

/** What the launches of a case share. */
export interface Setting extends Dice, GivenFiles {
  comparison?: Comparison;
}

export type Trials = Launch & Setting;

/** Makes the run once with the check's dice, or once for each trial, and reports the simplest failure. */
export function runTrials(trials: Trials, built: BuiltSubmission): Promise<Verdict> {
  return runLaunches([trials], trials, built);
}

/**
 * Each launch is given the files that the one before it left, so they need not share a process. The reference goes
 * on from its own files.
 */
export async function runLaunches(launches: Launch[], setting: Setting, built: BuiltSubmission): Promise<Verdict> {
  let actuals: Observation[] = [];
  let references: Observation[] = [];
  let doubt: Verdict | undefined;
  for (const [position, launch] of launches.entries()) {
    const isLast = position === launches.length - 1;
    const runsAfter = (earlier: Observation[]): Run[] =>
      runsOf({ ...setting, ...launch }, { position, isLast, earlier });
    const runs = runsAfter(actuals);
    references = launches.slice(position).some(needsReference) ? await answersOf(runsAfter(references), built) : [];
    actuals = await built.run(runs);
    const judge = async (made: Run[], tried: Observation[]): Promise<Failed | undefined> => {
      const failed = simplestFailure({ ...setting, ...launch }, { runs, actuals: tried, references }, built);
      if (failed === undefined) return undefined;
      const [run, actual] = [made[failed.trial] as Run, tried[failed.trial] as Observation];
      const verdict = await explainMoreInput(failed.verdict, { run, actual }, built);
      return { ...failed, verdict: allowForShutdownHook(verdict, run, built) };
    };
    const failed = await judge(runs, actuals);
    if (failed === undefined) continue;
    const attempt = await allowForFairDice({ ...failed, runs, actuals, references, judge }, built);
    if (attempt.verdict !== undefined && attempt.verdict.status !== "review") return attempt.verdict;
    if (attempt.actuals === actuals) return attempt.verdict ?? PASSED;
    doubt ??= attempt.verdict;
    actuals = attempt.actuals;
  }
  return doubt ?? PASSED;
}

/** A launch's place among those of its case. `earlier` is what the one before it did. */
interface Turn {
  position: number;
  isLast: boolean;
  earlier: Observation[];
}

/** The runs of one launch, one for each trial. */
export function runsOf(
  trials: Setting & Pick<Launch, "run" | "writes">,
  { position, isLast, earlier }: Turn = { position: 0, isLast: true, earlier: [] },
): Run[] {
  const names = trials.writes?.map(({ name }) => name) ?? [];
  const report = !isLast || names.length > 0 ? { names, changes: !isLast } : undefined;
  return scriptsOf(trials).map((script, index, { length }) => {
    const files = earlier[index]?.files ?? trials.files;
    const launch = position * length + index + 1;
    return { ...trials.run, launch, script, ...(files && { files }), ...(report && { report }) };
  });
}

function needsReference(launch: Launch): boolean {
  return launch.usesReference || needsOfOutputs(contentsOf(launch)).reference;
}

interface Failed {
  verdict: Verdict;
  /** The index of the run that it is about. */
  trial: number;
}

function simplestFailure(
  trials: Trials,
  { runs, actuals, references }: { runs: Run[]; actuals: Observation[]; references: Observation[] },
  built: BuiltSubmission,
): Failed | undefined {
  const failures = actuals.flatMap((actual, index) => {
    const reference = references[index];
    const verdict = trials.judge(actual, reference, index) ?? wrongFile(trials, actual, reference);
    const drawn = Math.max(drawnBy(actual), reference === undefined ? 0 : drawnBy(reference));
    const size = actual.draws.reduce((sum, { point }) => sum + point, 0);
    return verdict === undefined ? [] : [{ verdict, drawn, size, actual, run: runs[index] as Run, trial: index }];
  });
  const [simplest] = failures.sort((a, b) => a.drawn - b.drawn || a.size - b.size);
  if (simplest === undefined) return undefined;
  const { verdict, run, drawn, actual, trial } = simplest;
  if (verdict.status === "blocked") return { verdict, trial };
  const tally =
    runs.length > 1 && failures.length > 1 ? ` This is the simplest of ${failures.length} failing trials.` : "";
  const exhausted = failures.some((failure) => failure.verdict.exhausted);
  const reported = withEvidence(
    { ...verdict, message: verdict.message + tally, ...(exhausted && { exhausted }) },
    { dice: run.script && diceOf(run.script, drawn, actual), files: givenFilesOf(run, built) },
  );
  return { verdict: reported, trial };
}

function wrongFile(trials: Trials, actual: Observation, reference: Observation | undefined): Verdict | undefined {
  const verdict = judgeWrites(trials.writes ?? [], { actual, reference }, trials.comparison ?? {});
  return verdict && withEvidence(verdict, trials.evidence?.(actual) ?? {});
}

function scriptsOf({ dice, trials }: Dice): (Script | undefined)[] {
  if (trials === undefined) return [dice && { draws: dice.filter((die) => "point" in die) }];
  const sides = dice?.findLast((die) => !("point" in die))?.sides ?? 0;
  return Array.from({ length: trials }, (_, trial) => {
    const seed = trial + 1;
    const next = seededDraws(seed, 0);
    const draws = (dice ?? []).map((die) =>
      "point" in die ? die : drawOf(faceOf({ ...next(), sides: die.sides }), die.sides),
    );
    return { draws, rest: { seed: seedAfter(seed, draws.length), sides } };
  });
}

/** The reference's answers. Where it has none, that is the lab's fault, so this throws. */
export async function answersOf(runs: Run[], built: BuiltSubmission): Promise<Observation[]> {
  const answers = await built.reference(runs);
  for (const { ending, outcomes } of answers) {
    const absent = outcomes.find((outcome) => outcome.kind === "absent");
    const isUsable =
      ["finished", "waiting"].includes(ending.kind) || (ending.kind === "exited" && runs[0]?.task.kind === "program");
    if (absent !== undefined || !isUsable) {
      const why = absent?.message ?? judgeEnding(ending, "It", built).message;
      throw new HarnessError(`${NO_REFERENCE_ANSWER} ${why}`);
    }
  }
  return answers;
}
