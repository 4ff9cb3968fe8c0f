import { defaultJobs } from "../grading/grader.ts";
import { Workshop } from "../grading/workshop.ts";
import { HarnessError } from "../model/faults.ts";
import { detectIsolation } from "../sandbox/isolation.ts";
import type { RunOptions } from "./options.ts";
import { warn } from "./terminal.ts";

/**
 * Opens the tools under the isolation that was asked for, and closes them whatever happens.
 * Students who run their `ownWork` need no warning against it.
 */
export async function withWorkshop<Result>(
  options: RunOptions & { ownWork?: boolean },
  use: (workshop: Workshop, jobs: number) => Promise<Result>,
): Promise<Result> {
  const isolation = await detectIsolation(options.isolation);
  if (isolation.level !== "full") {
    if (options.isolation === "full")
      throw new HarnessError(`Nothing was run, since full isolation is not available: ${isolation.reason}.`);
    if (!options.ownWork) warn(`Isolation is limited, because ${isolation.reason}.`);
  }
  const jobs = options.jobs ?? defaultJobs();
  const workshop = new Workshop({ isolation, jobs });
  try {
    return await use(workshop, jobs);
  } finally {
    await workshop.close();
  }
}
