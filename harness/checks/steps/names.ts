import type { Action, Expression } from "../../model/action.ts";
import { HarnessError, MissingAnswer } from "../../model/errors.ts";
import type { Observation, Run, StepResult } from "../../model/run.ts";
import { stemOf } from "../../model/source.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { NO_REFERENCE_ANSWER } from "../shared/trials.ts";
import { isThrown } from "./judge-step.ts";
import { parseExpression } from "./parse.ts";
import type { Expected, StepsCase } from "./read.ts";
import { runsOfActions } from "./runs.ts";

/** Throws if the steps that a student failed, up to this one, use a name that the reference can't resolve either. */
export async function refuseUnknownNames(one: StepsCase, index: number, built: BuiltSubmission): Promise<void> {
  const answers = await askReference(runsOfActions(one), built);
  let absent = answers.flatMap(({ outcomes }) => outcomes.slice(0, index + 1)).find(({ kind }) => kind === "absent");
  const expected = one.steps[index]?.expected;
  const name = nameIn(expected);
  // An exception's class need not be exported, so it is looked up only if the reference doesn't throw it.
  const isMet = answers.some(({ outcomes: { [index]: result } }) => meets(result, expected));
  if (absent === undefined && name !== undefined && !isMet) absent = await lookUp(parseExpression(name), built);
  if (absent?.kind === "absent") throw new HarnessError(`${NO_REFERENCE_ANSWER} ${absent.message}`);
}

/** The class or the enum's member that an expectation names. */
export function nameIn(expected: Expected | undefined): string | undefined {
  if (expected?.kind === "throws") return expected.type.includes("-") ? undefined : expected.type;
  const value = expected?.kind === "value" ? expected.value : undefined;
  return value?.kind === "enum" ? `${value.type}.${value.name}` : undefined;
}

/** The names that a step found outside the lab. Asking the reference has a cost, so a common one needs a file of its name. */
export function doubtfulNamesIn(result: StepResult | undefined, { files, missing }: BuiltSubmission): string[] {
  const hasFile = (name: string): boolean =>
    files.some((file) => stemOf(file.name) === name) || missing.some(({ file }) => stemOf(file) === name);
  return (result?.borrowed ?? []).filter(({ name, isCommon }) => !isCommon || hasFile(name)).map(({ name }) => name);
}

/** Whether a name means a class of the lab. If the student lacks it, the JDK's class of that name must not stand in. */
export async function isClassOfLab(name: string, built: BuiltSubmission): Promise<boolean> {
  const result = await lookUp({ kind: "name", name }, built);
  return !result?.borrowed?.some((one) => one.name === name);
}

function meets(result: StepResult | undefined, expected: Expected | undefined): boolean {
  if (expected?.kind === "throws") return result?.kind === "threw" && isThrown(expected.type, result.thrown);
  const [got, wanted] = [result?.kind === "returned" && result.value, expected?.kind === "value" && expected.value];
  return got && wanted && got.kind === "enum" && wanted.kind === "enum" && got.name === wanted.name;
}

async function lookUp(value: Expression, built: BuiltSubmission): Promise<StepResult | undefined> {
  const actions: Action[] = [{ kind: "evaluate", value, unused: true }];
  const run: Run = { task: { kind: "calls", actions }, input: [], afterInput: "close", launch: 1 };
  return (await askReference([run], built))[0]?.outcomes[0];
}

/** A copy of a lab is made only from a reference that passes, and holds all that was asked while it did. */
async function askReference(runs: Run[], built: BuiltSubmission): Promise<Observation[]> {
  try {
    return await built.reference(runs);
  } catch (error) {
    if (error instanceof MissingAnswer) return [];
    throw error;
  }
}
