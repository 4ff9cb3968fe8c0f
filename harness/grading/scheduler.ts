import os from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { LintResult } from "../languages/toolchain.ts";
import type { LintConfig } from "../model/check.ts";

export type Lint = (config: LintConfig) => Promise<LintResult>;

/** The most that one job needs: a driver, and a share of the compilers. */
const BYTES_PER_JOB = 768 * 1024 * 1024;

/** One more than the cores, since a job spends part of its time waiting on a compiler. */
export function defaultJobs(): number {
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(os.availableParallelism() + 1, Math.floor(memory / BYTES_PER_JOB)));
}

/**
 * Limits how many submissions are graded at once. When one of them starts linting, so do all that are waiting,
 * since a linter can take many students' files for little more than the cost of one student's.
 */
export class Scheduler {
  readonly #limit: LimitFunction;
  readonly #waitingLints: (() => unknown)[] = [];

  constructor(jobs: number) {
    this.#limit = pLimit(jobs);
  }

  /** Runs `job` when its turn comes. It is given a `lint` that may already have started on these configurations. */
  run<Result>(lint: Lint, configs: LintConfig[], job: (lint: Lint) => Promise<Result>): Promise<Result> {
    const started = new Map<LintConfig, Promise<LintResult>>();
    const start: Lint = (config) => {
      const result = started.get(config) ?? lint(config);
      started.set(config, result);
      // The check that needs the result reports a failure.
      result.catch(() => {});
      return result;
    };
    if (configs.length > 0) this.#waitingLints.push(() => configs.map(start));
    return this.#limit(job, (config) => {
      if (!started.has(config)) for (const startWaiting of this.#waitingLints.splice(0)) startWaiting();
      return start(config);
    });
  }
}
