import { HarnessError } from "../../model/errors.ts";
import type { Observation } from "../../model/run.ts";
import type { Value } from "../../model/value.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { NO_FILE_PROBLEM, saysNoFile } from "../shared/no-file.ts";
import { NO_REFERENCE_ANSWER } from "../shared/trials.ts";
import { isCompound, namedIn } from "../values/graph.ts";
import { codeOf } from "./judge-step.ts";
import { partsAt, readReference, valuesAt } from "./members.ts";
import { needsReference, type StepsCase } from "./read.ts";

/** A step that shows something in any one case is sound, so all the cases are looked at together, with the first. */
export async function problemsOfSteps(
  first: StepsCase,
  reference: () => Promise<BuiltSubmission>,
  all: StepsCase[],
): Promise<string[]> {
  if (first !== all[0] || !needsReference(first)) return [];
  const built = await reference();
  const problems: string[] = [];
  for (const [index, step] of first.steps.entries()) {
    if (step.expected?.kind !== "reference") continue;
    const answers: Observation[] = [];
    for (const one of all) answers.push(...(await readReference(one, index, built).catch(unlessUnanswered)));
    const code = codeOf({ step, built });
    const bare = partsAt(answers, index).find((value) => value.kind === "object");
    if (bare !== undefined && !valuesAt(answers, index).some(showsContent)) {
      const advice = bare.own ? "Give it a getter, or check what its methods return" : "Check what its methods return";
      problems.push(`matchesReference can compare nothing of ${code} but its class, ${bare.type}. ${advice}.`);
    }
    if (answers.length > 0 && answers.every((answer) => failsToOpen(answer, index)))
      problems.push(`at ${code}, ${NO_FILE_PROBLEM}`);
  }
  return problems;
}

function showsContent(value: Value): boolean {
  if (value.kind === "object") return value.text !== undefined || (namedIn(value).length === 0 && "fields" in value);
  return !isCompound(value) && value.kind !== "threw";
}

function failsToOpen({ outcomes, errorOutput }: Observation, index: number): boolean {
  const result = outcomes[index];
  const thrown = result?.kind === "threw" ? [...result.thrown.types, result.thrown.message] : [];
  return saysNoFile([...thrown, result?.printed ?? "", errorOutput]);
}

/** The check's own verdict says so already. */
function unlessUnanswered(error: unknown): Observation[] {
  if (error instanceof HarnessError && error.message.startsWith(NO_REFERENCE_ANSWER)) return [];
  throw error;
}
