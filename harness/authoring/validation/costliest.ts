import { automaticPointsOf, COSTS_KEPT } from "../../grading/mutant-costs.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import { showNumber } from "../../reporters/wording.ts";
import type { ValidationContext, ValidationResult } from "./result.ts";
import { placeOf } from "./survivors.ts";

const MAX_IDS = 6;

/** The highest costs of a single fault, each with the first mutant that has it. They are advice, and never a problem. */
export async function showCostliest(variant: LanguageVariant, context: ValidationContext): Promise<ValidationResult[]> {
  const priced = [...(await context.grader.mutantsOf(variant).results())]
    .flatMap(([mutant, result]) => (result.kind === "caught" && result.cost?.points ? { mutant, ...result.cost } : []))
    .sort((a, b) => b.points - a.points);
  const firsts = priced.filter(({ points }, index) => points !== priced[index - 1]?.points).slice(0, COSTS_KEPT);
  if (firsts.length === 0) return [];
  const total = automaticPointsOf(variant.checks);
  const lines = firsts.map(({ mutant, points, lost }): ValidationResult => {
    const others = priced.filter((other) => other.points === points).length - 1;
    const alike = others === 0 ? "" : `, like ${count(others, "other mutant")}`;
    const share = `${Math.round((100 * points) / total)}% (${showNumber(points)} of ${showNumber(total)})`;
    const more = lost.length > MAX_IDS ? ` and ${lost.length - MAX_IDS} more` : "";
    return {
      status: "tally",
      text: `${placeOf(mutant, variant)}: this costs ${share}${alike}.`,
      diff: { before: mutant.before, after: mutant.after },
      details: [`It fails ${lost.slice(0, MAX_IDS).join(", ")}${more}.`],
    };
  });
  return [
    { status: "tally", text: "The mutants that cost most automatic points, without a crash or a hang:" },
    ...lines,
  ];
}
