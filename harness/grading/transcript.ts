import { KINDS } from "../checks/index.ts";
import { judge } from "../checks/judge.ts";
import { transcriptOf } from "../checks/shared/evidence.ts";
import type { Check } from "../model/check.ts";
import type { Runner } from "../model/run.ts";
import type { Evidence } from "../model/verdict.ts";
import type { Open } from "./lazy-build.ts";

/**
 * A run of the student's program for a person to read, since a check that passes keeps none. It is the longest
 * exchange of the first check that starts the program.
 */
export async function sampleTranscript(checks: Check[], open: Open): Promise<Evidence["transcript"]> {
  const check = checks.find(({ kind }) => KINDS.some(({ key, keys }) => key === kind && "run" in keys));
  if (check === undefined) return undefined;
  const built = (await open()).viewFor(check);
  let longest: Evidence["transcript"];
  const run: Runner = async (runs) => {
    const observations = await built.run(runs);
    for (const [at, observation] of observations.entries()) {
      const transcript = transcriptOf(observation, runs[at]?.input ?? []);
      if ((transcript?.length ?? 0) > (longest?.length ?? 0)) longest = transcript;
    }
    return observations;
  };
  await judge({ ...check, cases: check.cases.slice(0, 1) }, { ...built, run });
  return longest;
}
