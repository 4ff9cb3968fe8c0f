import path from "node:path";
import type { LanguageVariant, SetAside } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import { isSetAside, type Mutant } from "../../mutation/mutants.ts";
import { failed, type ValidationContext, type ValidationResult } from "./result.ts";

/** Every mutant that compiles is caught, or set aside with a reason. */
export async function validateMutants(
  variant: LanguageVariant,
  context: ValidationContext,
): Promise<ValidationResult[]> {
  const results = [...(await context.grader.mutantsOf(variant).results(context.progress))];
  const mutants = results.map(([mutant]) => mutant);
  const uncaught = results.flatMap(([mutant, result]) => (result.kind === "survived" ? { mutant, ...result } : []));
  const survivors = uncaught.filter(({ mutant }) => !variant.setAside.some((entry) => isSetAside(mutant, entry)));
  const caught = results.filter(([, { kind }]) => kind === "caught").length;
  const uncompiled = mutants.length - caught - uncaught.length;

  const summary = [
    `Of ${count(caught + uncaught.length, "mutant")}: ${caught} caught, ${survivors.length} survived,`,
    `${uncaught.length - survivors.length} set aside.`,
    ...(uncompiled > 0 ? [`Not counted: ${uncompiled} that didn't compile.`] : []),
  ].join(" ");
  const entries = variant.setAside.map((entry) => ({
    entry,
    excused: uncaught.filter(({ mutant }) => isSetAside(mutant, entry)).length,
  }));
  const reasons = entries.flatMap(({ entry, excused }) =>
    excused > 0 ? `${excused} set aside in ${entry.file}: ${entry.reason}` : [],
  );
  return [
    ...survivors.map(({ mutant, doubts }) => survivorResult(mutant, doubts, variant)),
    ...entries.flatMap(({ entry, excused }) => (excused === 0 ? unusedSetAside(entry, mutants) : [])),

    { status: survivors.length > 0 ? "tally" : "passed", text: summary, details: reasons },
  ];
}

export function placeOf({ file, line }: Mutant, { referencePath }: LanguageVariant): string {
  return `${path.relative("", path.join(referencePath, file.path))}:${line}`;
}

function survivorResult(mutant: Mutant, doubts: string[], variant: LanguageVariant): ValidationResult {
  const { before, after } = mutant;
  const place = placeOf(mutant, variant);
  const details = doubts.length > 0 ? [`It only goes to review, on ${doubts.join(", ")}.`] : [];
  return { ...failed(`${place}: no check fails with this change.`, details), diff: { before, after } };
}

function unusedSetAside(entry: SetAside, mutants: Mutant[]): ValidationResult {
  const title = `The setAside entry for "${entry.line}" in ${entry.file}`;
  return mutants.some((mutant) => isSetAside(mutant, entry))
    ? failed(`${title} is not needed: none of its mutants survives. Remove it.`)
    : failed(`${title} matches no mutant. Correct it, put it under the language that it is for, or remove it.`);
}
