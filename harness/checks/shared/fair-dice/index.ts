import { type Draw, faceOf, type Script, seedAfter, seededDraws } from "../../../model/dice.ts";
import type { Observation, Run } from "../../../model/run.ts";
import type { Verdict } from "../../../model/verdict.ts";
import type { BuiltSubmission } from "../../built-submission.ts";
import { drawnBy } from "../evidence.ts";
import { AS_SCRIPTED, type Faces } from "./faces.ts";
import { type OwnDraws, ownDrawsOf } from "./own-draws.ts";
import { ProbeStopped, probeOf } from "./probe.ts";
import { type Study, study } from "./study.ts";

/*
 * A script assumes that each draw is one die, and that a higher draw is a higher face. A student's own fair die need
 * not work so. After a failure, this finds how the code uses its draws, and gives it the check's faces in that way.
 */

/** What the runs of one launch did, and what is wrong with that, if anything. */
export interface Attempt {
  actuals: Observation[];
  verdict: Verdict | undefined;
}

export interface Failure extends Attempt {
  verdict: Verdict;
  runs: Run[];
  /** The index of the run that the verdict is about. */
  trial: number;
  /** Empty unless the check compares with the reference. */
  references: Observation[];
  judge(runs: Run[], actuals: Observation[]): Promise<{ verdict: Verdict } | undefined>;
}

/** One way to give the code the check's faces. */
interface Plan {
  faces: Map<number, Faces>;
  /** How many of the unseen draws are the code's own. The script may have faces for the later ones. */
  skips: number;
}

const MAX_PLANS = 24;
const MAX_SKIPS = 6;

const MAY_BE_FAIR =
  "The code turns random numbers into results in a way of its own, which may be fair, so a person will look at it.";

/** The failure stands unless another way of drawing explains it. */
export async function allowForFairDice(failure: Failure, built: BuiltSubmission): Promise<Attempt> {
  const { verdict, runs, trial, references } = failure;
  const run = runs[trial];
  if (verdict.status !== "failed" || verdict.exhausted || run?.script === undefined) return failure;
  // What is expected of free draws without the reference holds for any draws, in whatever way they are used.
  if (run.script.rest !== undefined && references.length === 0) return failure;
  const own = ownDrawsOf(built);
  const dice = drawsOf(run.script, neededBy(failure, trial));
  const { ending, draws } = failure.actuals[trial] as Observation;
  if (own === undefined || dice.length === 0 || draws.length === 0) return failure;
  try {
    const found = await study(dice, own, probeOf(run, built));
    let result: Attempt = failure;
    for (const plan of plansOf(found, own)) {
      const attempt = await tryPlan(plan, { failure, found, own }, built);
      if (attempt === undefined) continue;
      if (attempt.verdict?.status !== "failed") return attempt;
      if (result === failure) result = attempt;
    }
    const ranOut = ending.kind === "outOfDice" || run.script.rest !== undefined;
    return ranOut && (await found.hasDieOfSeveralDraws()) ? inReview(failure, failure.actuals) : result;
  } catch (error) {
    if (error instanceof ProbeStopped) return failure;
    throw error;
  }
}

function plansOf({ faces, unseen }: Study, own: OwnDraws): Plan[] {
  const orders = Math.max(...[...faces.values()].map(({ length }) => length));
  const choices = Array.from({ length: orders }, (_, order) => {
    return new Map([...faces].map(([sides, ways]) => [sides, ways[order] ?? ways[0] ?? AS_SCRIPTED]));
  });
  if (faces.has(0) && !own.areUsual)
    choices.push(new Map([...(choices[0] ?? []), [0, { draws: [], isCertain: false }]]));
  const count = unseen.found.filter(Boolean).length;
  const skips = count === 0 ? [0] : [Infinity, ...Array(Math.min(count, MAX_SKIPS)).keys()];
  return choices
    .flatMap((choice) => skips.map((skip) => ({ faces: choice, skips: skip })))
    .filter((plan) => plan.skips > 0 || [...plan.faces.values()].some(({ draws }) => draws !== undefined))
    .slice(0, MAX_PLANS);
}

/** Undefined where the plan explains nothing. A failure is returned only if it is the truer one to report. */
async function tryPlan(
  plan: Plan,
  { failure, found, own }: { failure: Failure; found: Study; own: OwnDraws },
  built: BuiltSubmission,
): Promise<Attempt | undefined> {
  const { runs, references } = failure;
  let isCertain = [...plan.faces.values()].every((faces) => faces.isCertain);
  let attempt: Attempt | undefined;
  // The unseen draws are low and then high, to show that the result doesn't rest on them.
  for (const filler of plan.skips > 0 ? [0, 0.999] : [0]) {
    const scripts = runs.map(({ script }, trial) =>
      rewrite(script as Script, neededBy(failure, trial), { ...plan, filler }, found),
    );
    const rewritten = runs.map((run, trial) => ({ ...run, script: scripts[trial]?.script }));
    const actuals = await built.run(rewritten);
    const verdict = (await failure.judge(rewritten, actuals))?.verdict;
    if (verdict?.exhausted) throw new ProbeStopped();
    attempt = { actuals, verdict };
    if (verdict !== undefined && verdict.status !== "review") {
      if (passesIn(verdict) > passesIn(failure.verdict) && !isCertain) return inReview(failure, actuals);
      if ([...plan.faces.values()].some(({ isIndirect }) => isIndirect)) return undefined;
      const isTruer = isCertain && plan.skips === 0 && !found.unseen.found.includes(true);
      const ranOut = failure.actuals.some(({ ending }) => ending.kind === "outOfDice");
      return isTruer || (isCertain && ranOut && plan.skips === Infinity && filler === 0) ? attempt : undefined;
    }
    for (const [trial, actual] of actuals.entries()) {
      const { ends = [] } = scripts[trial] ?? {};
      const reference = references[trial];
      const end = ends[(reference === undefined ? ends.length : drawnBy(reference)) - 1] ?? 0;
      // Code that ignores one die and stops short of the last would otherwise pass on the faces that moved up.
      if (plan.skips > 0 && drawnBy(actual) < end && !own.areInConstructor) return undefined;
      if (plan.skips > 0 && drawnBy(actual) !== end) isCertain = false;
    }
  }
  return attempt && (isCertain ? attempt : inReview(failure, attempt.actuals));
}

/** The same faces, in the draws that this code needs for them. `ends` is the count of draws up to each face. */
function rewrite(
  script: Script,
  needed: number,
  { faces, skips, filler }: Plan & { filler: number },
  found: Study,
): { script: Script; ends: number[] } {
  const dice = drawsOf(script, needed);
  const draws: Draw[] = [];
  const ends: number[] = [];
  let skipped = 0;
  const skip = (isUnseen: (position: number) => boolean | undefined, sides: number): void => {
    for (; skipped < skips && isUnseen(draws.length); skipped++) draws.push(found.draw(filler, sides));
  };
  for (const die of dice) {
    skip(found.unseen.at, die.sides);
    const mapped = faces.get(die.sides)?.draws;
    // Draws that belong to no die have no faces, and their only other order is the reverse.
    const reversed = { point: 1 - die.point, sides: 0 };
    ends.push(draws.push(mapped === undefined ? die : die.sides === 0 ? reversed : (mapped[faceOf(die) - 1] ?? die)));
  }
  skip((position) => found.unseen.found[position], dice.at(-1)?.sides ?? 0);
  const rest = script.rest && { ...script.rest, seed: seedAfter(script.rest.seed, dice.length - script.draws.length) };
  return { script: { draws, ...(rest && { rest }) }, ends };
}

function neededBy({ references }: Failure, trial: number): number {
  const reference = references[trial];
  return reference === undefined ? 0 : drawnBy(reference);
}

/** The scripted draws, and enough of the seeded rest to make up `needed`. */
function drawsOf({ draws, rest }: Script, needed: number): Draw[] {
  if (rest === undefined) return draws;
  return [...draws, ...Array.from({ length: needed - draws.length }, seededDraws(rest.seed, rest.sides))];
}

function passesIn({ cases = [] }: Verdict): number {
  return cases.filter(({ status }) => status === "passed").length;
}

function inReview({ verdict: { message, evidence } }: Failure, actuals: Observation[]): Attempt {
  const full = `${MAY_BE_FAIR} With the usual way: ${message}`;
  return { actuals, verdict: { status: "review", message: full, cause: MAY_BE_FAIR, evidence } };
}
