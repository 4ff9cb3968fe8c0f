import { drawOf, faceOf, type Script, seedAfter, seededDraws } from "../../model/dice.ts";
import { HarnessError } from "../../model/errors.ts";
import type { Observation, Run } from "../../model/run.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding, withEvidence } from "./ending.ts";
import { diceOf, drawnBy } from "./evidence.ts";
import type { Dice } from "./keys.ts";

export const NO_REFERENCE_ANSWER = "Not graded, because the reference gives no answer for this check.";

export interface Trials extends Dice {
  run: Omit<Run, "launch" | "script">;
  /** Whether `judge` needs the reference's answer to each run. */
  usesReference: boolean;
  /** What is wrong with one run, if anything. */
  judge(actual: Observation, reference: Observation | undefined): Verdict | undefined;
}

/** Makes the run once with the check's dice, or once for each trial, and reports the simplest failure. */
export async function runTrials(trials: Trials, built: BuiltSubmission): Promise<Verdict> {
  const runs = scriptsOf(trials).map((script, index): Run => ({ ...trials.run, launch: index + 1, script }));
  const references = trials.usesReference ? await answersOf(runs, built) : [];
  const failures = (await built.run(runs)).flatMap((actual, index) => {
    const reference = references[index];
    const verdict = trials.judge(actual, reference);
    const drawn = Math.max(drawnBy(actual), reference === undefined ? 0 : drawnBy(reference));
    const size = actual.draws.reduce((sum, { point }) => sum + point, 0);
    return verdict === undefined ? [] : [{ verdict, drawn, size, actual, script: runs[index]?.script }];
  });
  // A trial that surely fails settles the check, whatever the others leave in doubt.
  const doubtOf = ({ verdict }: { verdict: Verdict }): number => Number(verdict.status === "review");
  const [simplest] = failures.sort((a, b) => doubtOf(a) - doubtOf(b) || a.drawn - b.drawn || a.size - b.size);
  if (simplest === undefined) return PASSED;
  const { verdict, script, drawn, actual } = simplest;
  if (verdict.status === "blocked") return verdict;
  const tally =
    runs.length > 1 && failures.length > 1 ? ` This is the simplest of ${failures.length} failing trials.` : "";
  return withEvidence(
    { ...verdict, message: verdict.message + tally },
    { dice: script && diceOf(script, drawn, actual) },
  );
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

async function answersOf(runs: Run[], built: BuiltSubmission): Promise<Observation[]> {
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
