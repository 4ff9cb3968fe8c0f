import type { BuiltSubmission } from "../checks/built-submission.ts";
import { judge } from "../checks/judge.ts";
import type { Check } from "../model/check.ts";
import type { Observation, Run, Runner } from "../model/run.ts";
import { isLost } from "../model/verdict.ts";
import type { OpenSubmission } from "./build.ts";
import { round, scoreCheck } from "./score.ts";

/** How many of the highest costs are worked out. */
export const COSTS_KEPT = 5;

/** What a student with a mutant's fault would lose. */
export interface Cost {
  points: number;
  /** The ids of the checks that it loses, in the spec's order. */
  lost: string[];
}

/** The points that need no person, without extra credit. */
export function automaticPointsOf(checks: Check[]): number {
  const counted = checks.filter(({ category, extraCredit }) => category !== "manual" && !extraCredit);
  return round(counted.reduce((sum, { points }) => sum + points, 0));
}

/** Finds the costliest of one variant's mutants, and gives up on each of the others as early as it can. */
export class MutantCosts {
  readonly #all: Check[];
  readonly #total: number;
  #highest: number[] = [];

  constructor(all: Check[]) {
    this.#all = all;
    this.#total = automaticPointsOf(all);
  }

  /**
   * What a mutant loses on these checks, which leave out those that it is known to pass. There is no answer for one
   * that can't be among the costliest, or that crashes or hangs, since no spec can make that cheap.
   */
  async costOf(mutant: WatchedMutant, checks: Check[]): Promise<Cost | undefined> {
    if (mutant.isBroken) return undefined;
    mutant.stopsWhenBroken = true;
    // The dearest checks come first, since passing them soonest shows that a mutant is cheap.
    const due = checks.filter(({ extraCredit }) => !extraCredit).sort((a, b) => this.#worth(b) - this.#worth(a));
    const lost = new Set<Check>();
    let left = due.reduce((sum, check) => sum + this.#worth(check), 0);
    let points = 0;
    for (const check of due) {
      if (round(points + left) < (this.#highest[COSTS_KEPT - 1] ?? 0)) return undefined;
      const verdict = await judge(check, mutant.viewFor(check), { untilLost: !check.partial }).catch((error) => {
        if (!mutant.isBroken) throw error;
      });
      if (verdict === undefined || mutant.isBroken) return undefined;
      left -= this.#worth(check);
      if (!isLost(verdict)) continue;
      lost.add(check);
      points += this.#worth(check) - (check.gate ? 0 : (scoreCheck(check, verdict).points ?? 0));
    }
    points = Math.min(round(points), this.#total);
    this.#highest = [...new Set([...this.#highest, points])].sort((a, b) => b - a);
    return { points, lost: this.#all.filter((check) => lost.has(check)).map(({ id }) => id) };
  }

  #worth({ gate, points }: Check): number {
    return gate ? this.#total : points;
  }
}

/** A built mutant that notices when one of its runs crashes or hangs. */
export class WatchedMutant {
  isBroken = false;
  /** From then on such a run throws, so that no more time goes on the mutant. */
  stopsWhenBroken = false;
  readonly #built: OpenSubmission;
  /** Checks remember their runs by the view's object, so each view gets one wrapper. */
  readonly #wrappers = new Map<BuiltSubmission, BuiltSubmission>();

  constructor(built: OpenSubmission) {
    this.#built = built;
  }

  viewFor(check: Check): BuiltSubmission {
    const view = this.#built.viewFor(check);
    const run: Runner = async (runs) => {
      const observations = await view.run(runs);
      this.isBroken ||= observations.some((observation, index) => hasCrashed(observation, runs[index]));
      if (this.isBroken && this.stopsWhenBroken) throw new Error("The mutant crashed or hung.");
      return observations;
    };
    const wrapper = this.#wrappers.get(view) ?? { ...view, run };
    this.#wrappers.set(view, wrapper);
    return wrapper;
  }
}

/** A step that only sets up a variable is never meant to throw. */
function hasCrashed({ ending, outcomes }: Observation, run: Run | undefined): boolean {
  const actions = run?.task.kind === "calls" ? run.task.actions : [];
  return (
    ["crashed", "overLimit", "died"].includes(ending.kind) ||
    outcomes.some(({ kind }, index) => kind === "threw" && actions[index]?.kind === "declare")
  );
}
