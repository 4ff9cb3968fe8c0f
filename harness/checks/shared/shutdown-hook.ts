import type { Run } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";

const NOT_RUN = "The program has a shutdown hook, which labgrade doesn't run, so a person will look at it.";

/** A hook could have printed or written what is missing. It could not have mended a crash or a timeout. */
export function allowForShutdownHook(verdict: Verdict, { task }: Run, { outline }: BuiltSubmission): Verdict {
  if (verdict.status !== "failed" || verdict.obstacle !== undefined || verdict.exhausted || task.kind !== "program")
    return verdict;
  if (!outline.routines.some(({ uses }) => uses.some(({ name }) => name === "addShutdownHook"))) return verdict;
  const { message, evidence } = verdict;
  return { status: "review", message: `${NOT_RUN} Without the hook: ${message}`, cause: NOT_RUN, evidence };
}
