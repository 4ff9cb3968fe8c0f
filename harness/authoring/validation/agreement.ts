import { isDeepStrictEqual } from "node:util";
import { judge, kindOf } from "../../checks/judge.ts";
import { linkValue, valuesIn } from "../../checks/values/graph.ts";
import { type BuildRequest, buildSubmission } from "../../grading/build.ts";
import { languageOf } from "../../languages/index.ts";
import type { Check } from "../../model/check.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import type { Observation, StepResult } from "../../model/run.ts";
import { count } from "../../model/text.ts";
import { showNumber } from "../../reporters/wording.ts";
import { failed, passed, type ValidationContext, type ValidationResult } from "./result.ts";

type Answers = BuildRequest["reference"];

/**
 * Two language variants are worth the same, and their references give the same answers. Literal expectations already hold
 * both to one answer, so this matters for `matchesReference`: the second is judged with the first as its reference.
 */
export async function validateAgreement(
  first: LanguageVariant,
  second: LanguageVariant,
  { toolchains, grader }: ValidationContext,
): Promise<ValidationResult[]> {
  const [one, other] = [first, second].map(({ language }) => languageOf(language).title);
  const results: ValidationResult[] = [];
  const [worth, otherWorth] = [first, second].map(worthOf);
  if (worth !== otherWorth) results.push(failed(`The lab is worth ${worth} in ${one}, but ${otherWorth} in ${other}.`));

  const shared = second.checks.filter((check) => check.category === "behaviour" && canCompare(check, first));
  const answers = translated(grader.answersOf(first).run, grader.answersOf(second).run);
  const built = await buildSubmission(toolchains, {
    variant: second,
    files: second.referenceFiles,
    reference: answers,
  });
  try {
    for (const check of shared) {
      const { status, message, evidence } = await judge(check, built.viewFor(check));
      const details = evidence?.dice === undefined ? [message] : [message, `Dice: ${evidence.dice}`];
      if (status !== "passed") results.push(failed(`On ${check.id}, ${other} doesn't do what ${one} does.`, details));
    }
  } finally {
    await built.close();
  }
  if (results.length > 0) return results;
  if (shared.length === 0)
    return [passed(`${one} and ${other} agree on the points. Their checks make different runs.`)];
  const compared = count(shared.length, "behaviour check");
  return [passed(`${one} and ${other} agree on the points, and on every run of the ${compared} that they share.`)];
}

/** Whether the other variant makes the same runs for this check, whatever it expects of them. */
function canCompare(check: Check, other: LanguageVariant): boolean {
  const inputsOf = (one: Check | undefined): unknown =>
    one && [one.kind, one.cases.map((each) => kindOf(one).inputsOf?.(each) ?? each)];
  return isDeepStrictEqual(inputsOf(check), inputsOf(other.checks.find(({ id }) => id === check.id)));
}

/** The other language's answers, except for what can't be the same in two languages: unscripted draws, exceptions and objects. */
function translated(foreign: Answers, native: Answers): Answers {
  return async (runs, hidden) => {
    const [theirs, ours] = await Promise.all([foreign(runs, hidden), native(runs, hidden)]);
    return theirs.map((answer, index): Observation => {
      const own = ours[index] ?? answer;
      if (runs[index]?.script === undefined && answer.draws.length > 0) return own;
      const outcomes = answer.outcomes.map((outcome, step) => {
        const counterpart = own.outcomes[step];
        return counterpart?.kind === outcome.kind && [outcome, counterpart].some(isOfItsLanguage)
          ? counterpart
          : outcome;
      });
      return { ...answer, outcomes };
    });
  };
}

function isOfItsLanguage(result: StepResult): boolean {
  if (result.kind !== "returned") return result.kind === "threw";
  return [...valuesIn(linkValue(result))].some(({ kind }) => ["object", "optional", "undefined"].includes(kind));
}

function worthOf({ checks }: LanguageVariant): string {
  const sum = (extra: boolean): number =>
    checks.reduce((total, { points, extraCredit }) => total + (extraCredit === extra ? points : 0), 0);
  return `${showNumber(sum(false))} points${sum(true) > 0 ? ` and ${showNumber(sum(true))} extra` : ""}`;
}
