import type { Draw, Script } from "../../../model/dice.ts";
import type { Observation, Run } from "../../../model/run.ts";
import type { TestFailure } from "../../../model/suite.ts";
import type { BuiltSubmission } from "../../built-submission.ts";
import { drawnBy } from "../evidence.ts";

/** What a run with other draws did. */
export interface Probed {
  /** All that a check could judge, as one text. */
  seen: string;
  /** The numbers in that, or in a suite those of the value that a test got. */
  numbers: string[];
  drawn: number;
  /** The bound that the code asked for in each draw, or 0. */
  bounds: number[];
}

/** Makes one run again with each of these scripts. */
export type Probe = (scripts: Script[]) => Promise<Probed[]>;

/** Probing is given up, since each further run could cost a whole time limit. */
export class ProbeStopped extends Error {}

export function probeOf(run: Run, built: BuiltSubmission): Probe {
  return async (scripts) => {
    const observations = scripts.length === 0 ? [] : await built.run(scripts.map((script) => ({ ...run, script })));
    if (observations.length < scripts.length || observations.some(({ ending }) => ending.kind === "overLimit"))
      throw new ProbeStopped();
    // A test that passes doesn't say what it got, which is what it expects where it fails.
    const expected = observations.map(failureIn).find((failure) => failure?.expected !== undefined)?.expected;
    return observations.map((observation) => {
      const seen = seenIn(observation);
      const got = expected === undefined ? seen : (failureIn(observation)?.actual ?? expected);
      const bounds = observation.draws.map(({ sides }) => sides);
      return { seen, numbers: got.match(/\d+/g) ?? [], drawn: drawnBy(observation), bounds };
    });
  };
}

function failureIn({ tests }: Observation): TestFailure | undefined {
  return tests?.at(-1)?.failure;
}

function seenIn({ replies, outcomes, files, tests, ending }: Observation): string {
  return JSON.stringify([replies.map(({ text }) => text), outcomes, files, tests, ending.kind]);
}

/** The first number that is not the same in all these runs, as each of them has it. */
export function firstVaryingNumber(runs: Probed[]): number[] | undefined {
  const lists = runs.map(({ numbers }) => numbers);
  const at = lists[0]?.findIndex((number, index) => lists.some((list) => list[index] !== number)) ?? -1;
  if (at === -1 || lists.some((list) => list[at] === undefined)) return undefined;
  return lists.map((list) => Number(list[at]));
}

export function middleOf(draws: Draw[]): Draw {
  return draws[Math.floor(draws.length / 2)] as Draw;
}
