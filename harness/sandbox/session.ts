import { isDeepStrictEqual } from "node:util";
import type { Observation, Run } from "../model/run.ts";
import { Driver, type DriverOptions } from "./driver.ts";

/** After this many confirmed timeouts, a run gets one try and a share of the limit, to bound what a hang costs. */
const FULL_TIMEOUTS = 3;
const REDUCED_SHARE = 0.25;

/** Runs one submission's code, and decides when a run that broke its driver is tried again. Calls must not overlap. */
export class Session {
  readonly #driver: Driver;
  readonly #seconds: number;
  #timeouts = 0;

  constructor(options: DriverOptions) {
    this.#driver = new Driver(options);
    this.#seconds = options.limits.seconds;
  }

  /** How many runs were stopped early, and without a second try. */
  get unconfirmedTimeouts(): number {
    return Math.max(0, this.#timeouts - FULL_TIMEOUTS);
  }

  prepare(): void {
    this.#driver.prepare();
  }

  /** A `Runner`. */
  readonly run = async (runs: Run[]): Promise<Observation[]> => {
    const observations: Observation[] = [];
    for (let next = runs[0]; next !== undefined; next = runs[observations.length]) {
      const reduced = this.#timeouts >= FULL_TIMEOUTS;
      const seconds = this.#seconds * (reduced ? REDUCED_SHARE : 1);
      const { task } = next;
      const send = async (some: Run[], trace: boolean): Promise<Observation | undefined> => {
        const { completed, broken } = await this.#driver.send(task, some, { seconds, trace });
        observations.push(...completed);
        return broken;
      };
      const left = runs.slice(observations.length);
      const end = left.findIndex((run) => !isDeepStrictEqual(run.task, task));
      let broken = await send(end === -1 ? left : left.slice(0, end), reduced);
      // State left by an earlier run, or a busy machine, may be to blame. So it is tried alone, in a new process.
      if (broken !== undefined && !(reduced && isTimeout(broken)) && !isCertain(broken))
        broken = await send(runs.slice(observations.length, observations.length + 1), true);
      if (broken === undefined) continue;
      if (isTimeout(broken)) this.#timeouts += 1;
      return [...observations, broken];
    }
    return observations;
  };

  close(): Promise<void> {
    return this.#driver.stop();
  }
}

function isTimeout({ ending }: Observation): boolean {
  return ending.kind === "overLimit" && ending.limit === "time";
}

/** Whether only the run itself can be the cause. */
function isCertain({ ending }: Observation): boolean {
  return ending.kind === "overLimit" && (ending.limit === "output" || ending.limit === "stack");
}
