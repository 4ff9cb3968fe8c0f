import { defaultJobs } from "../../grading/scheduler.ts";
import { Toolchains } from "../../grading/toolchains.ts";
import { HarnessError } from "../../model/errors.ts";
import { detectIsolation } from "../../sandbox/isolation.ts";
import type { RunOptions } from "./options.ts";
import { warn } from "./terminal.ts";

/**
 * Opens the tools under the isolation that was asked for, and closes them whatever happens.
 * With `ownWork`, students are running their own code, so limited isolation gets no warning.
 */
export async function withToolchains<Result>(
  options: RunOptions & { ownWork?: boolean },
  use: (toolchains: Toolchains, jobs: number) => Promise<Result>,
): Promise<Result> {
  const isolation = await detectIsolation(options.isolation);
  if (isolation.level !== "full") {
    if (options.isolation === "full")
      throw new HarnessError(`Nothing was run, since full isolation is not available: ${isolation.reason}.`);
    if (!options.ownWork) warn(`Isolation is limited, because ${isolation.reason}.`);
  }
  const jobs = options.jobs ?? defaultJobs();
  const toolchains = new Toolchains({ isolation, jobs });
  try {
    return await use(toolchains, jobs);
  } finally {
    await toolchains.close();
  }
}
