import { isDeepStrictEqual } from "node:util";
import type { Ending, Observation, Run } from "../model/run.ts";
import { type Broken, Driver, type DriverOptions } from "./driver.ts";

type Limit = Extract<Ending, { kind: "overLimit" }>["limit"];

/** A trace repeats all that a run has done so far, so the usual one is kept too short to cost the run any time. */
const SHORT_TRACE = 256 * 1024;
const LONG_TRACE = 16 * 1024 * 1024;
/**
 * Running out of time or memory counts only in a new process. Once code has, a slow run moves to one this soon. Until
 * then it stays, because a new process spends part of the run's time on loading, which could fail a right program.
 */
const SECONDS_AFTER_A_HANG = 0.1;

/** Runs one submission's code, and decides when a run that broke its driver is tried again. Calls must not overlap. */
export class Session {
  readonly #driver: Driver;
  /** The runs that passed a limit through their own fault, by their JSON. Another try would cost a new process. */
  readonly #overLimit: Map<string, Observation> | undefined;
  #hasSeenHidden = false;
  #laterSeconds = Infinity;

  constructor(options: DriverOptions) {
    this.#driver = new Driver(options);
    this.#overLimit = options.shortcuts === false ? undefined : new Map();
  }

  prepare(): void {
    this.#driver.prepare();
  }

  /** A `Runner`. A process that has seen a hidden check's runs is never given a public check's. */
  readonly run = async (runs: Run[], hidden = false): Promise<Observation[]> => {
    if (this.#hasSeenHidden && !hidden) {
      this.#overLimit?.clear();
      await this.#driver.stop();
    }
    this.#hasSeenHidden = hidden;
    const observations: Observation[] = [];
    for (let next = runs[0]; next !== undefined; next = runs[observations.length]) {
      const known = this.#overLimit?.size ? this.#overLimit.get(JSON.stringify(next)) : undefined;
      if (known !== undefined) return [...observations, known];
      const { task } = next;
      const send = async (some: Run[], trace: number): Promise<Broken | undefined> => {
        const { completed, broken } = await this.#driver.send(task, some, trace, this.#laterSeconds);
        observations.push(...completed);
        // If the run then ends in time, the code is only slow, and more new processes would be wasted on it.
        if (broken?.isCutShort) this.#laterSeconds = Infinity;
        else if (broken?.isFirst && isOver(broken, "time", "memory")) this.#laterSeconds = SECONDS_AFTER_A_HANG;
        return broken;
      };
      const left = runs.slice(observations.length);
      const end = left.findIndex((run) => !isDeepStrictEqual(run.task, task));
      let broken = await send(end === -1 ? left : left.slice(0, end), SHORT_TRACE);
      // An earlier run may be to blame, so the next turn tries this one first in a new process.
      if (broken === undefined || !(broken.isFirst || isOwnFault(broken))) continue;
      if (isDoubtful(broken)) broken = await send([next], LONG_TRACE);
      if (broken === undefined) continue;
      if (isOver(broken, "time", "memory", "stack") && !broken.byClock)
        this.#overLimit?.set(JSON.stringify(next), broken.observation);
      return [...observations, broken.observation];
    }
    return observations;
  };

  close(): Promise<void> {
    return this.#driver.stop();
  }
}

/** Whether only the run itself can be the cause, whatever ran before it. */
function isOwnFault(broken: Broken): boolean {
  return !broken.isCutShort && isOver(broken, "output", "stack");
}

function isOver({ observation: { ending } }: Broken, ...limits: Limit[]): boolean {
  return ending.kind === "overLimit" && limits.includes(ending.limit);
}

/** Whether the first run of a process deserves a second try: the machine may be to blame, or the place is unknown. */
function isDoubtful({ observation, isFirst, isTraceCut, byClock }: Broken): boolean {
  return isFirst && (isTraceCut || byClock || observation.ending.kind === "died");
}
