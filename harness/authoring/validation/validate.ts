import { languageOf } from "../../languages/index.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import { validateAgreement } from "./agreement.ts";
import { showCostliest } from "./costliest.ts";
import { validateExplanations } from "./explanations.ts";
import { validateReference, validateStarter } from "./reference.ts";
import { attempt, failed, type ValidationContext, type ValidationResult } from "./result.ts";
import { validateSamples } from "./samples.ts";
import { findSpecProblems } from "./spec-problems.ts";
import { validateMutants } from "./survivors.ts";

export interface Section {
  title: string;
  results: ValidationResult[];
}

/** Validates a spec, and yields each section as soon as it is known. */
export async function* validate(context: ValidationContext): AsyncGenerator<Section> {
  const { variants } = context.lab;
  const passing: LanguageVariant[] = [];
  for (const variant of variants) {
    const reference = await attempt(() => validateReference(variant, context));
    const problems = reference.some(({ status }) => status === "error")
      ? []
      : await attempt(async () => (await context.grader.problemsOf(variant)).map((problem) => failed(problem)));
    const results = [...findSpecProblems(variant), ...problems, ...reference];
    // A failing reference would make every mutant look caught.
    if (reference.every(({ status }) => status === "passed")) {
      passing.push(variant);
      results.push(...(await attempt(() => validateStarter(variant, context))));
      const mutants = async (): Promise<ValidationResult[]> => [
        ...(await validateMutants(variant, context)),
        ...(await showCostliest(variant, context)),
      ];
      results.push(...(await attempt(mutants)));
    }
    yield { title: languageOf(variant.language).title, results };
  }
  const [first, ...others] = passing;
  for (const other of others) {
    if (first !== undefined)
      yield { title: "Between languages", results: await attempt(() => validateAgreement(first, other, context)) };
  }
  const samples = [...(await validateSamples(context)), ...(await attempt(() => validateExplanations(context)))];
  if (samples.length > 0) yield { title: "Samples", results: samples };
}
