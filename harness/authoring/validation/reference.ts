import { helperErrorsOf, showHelperError, supportOf } from "../../grading/support.ts";
import { starterOf, unmarkedReferenceOf } from "../../languages/starter.ts";
import { splitTests } from "../../languages/test-files.ts";
import type { Grade } from "../../model/grade.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import { type SourceFile, showPlace } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { isLost } from "../../model/verdict.ts";
import { showNumber } from "../../reporters/wording.ts";
import { failed, gradeOf, passed, type ValidationContext, type ValidationResult } from "./result.ts";

/** The reference passes every automatic check twice over, each time from a fresh build and process. */
export async function validateReference(
  variant: LanguageVariant,
  context: ValidationContext,
): Promise<ValidationResult[]> {
  const referenceFiles = unmarkedReferenceOf(variant);
  const errors = await errorsIn(variant.referenceFiles, variant, context);
  if (errors.length > 0) return [failed("The reference doesn't compile.", errors)];
  const helperErrors = await helperErrorsOf(variant, context.toolchains.of(variant.language));
  if (helperErrors.length > 0)
    return [failed("The helpers don't compile with the reference.", helperErrors.map(showHelperError))];

  const [once, again] = await Promise.all([gradeFiles(referenceFiles, context), gradeFiles(referenceFiles, context)]);
  const unsteady = once.checks.filter(({ status }, index) => status !== again.checks[index]?.status);
  if (unsteady.length > 0)
    return [
      failed(
        "The reference gets other results when it is graded again.",
        unsteady.map(({ id }) => id),
      ),
    ];
  const lost = once.checks.filter(({ status }) => status !== "passed");
  if (lost.length === 0) return [passed(`The reference earns ${showEarned(once)}, twice over.`)];

  // Only with its markers in are the line numbers those of the files.
  const marked = (await gradeFiles(variant.referenceFiles, context)).checks;
  const details = lost.map(({ id, message }) => `${id}: ${marked.find((one) => one.id === id)?.message || message}`);
  return [failed(`The reference doesn't pass ${count(lost.length, "check")}.`, details)];
}

/** The starter compiles, and leaves something to do. */
export async function validateStarter(
  variant: LanguageVariant,
  context: ValidationContext,
): Promise<ValidationResult[]> {
  const starter = starterOf(variant);
  if (starter.length === 0) return [passed("There is no starter: students write every file.")];
  const errors = await errorsIn(starter, variant, context);
  if (errors.length > 0) return [failed("The starter doesn't compile. These lines are the starter's own.", errors)];

  const grade = await gradeFiles(starter, context);
  if (grade.checks.every(({ status }) => status === "passed"))
    return [failed("The starter passes every automatic check, so it gives the solution away or nothing is checked.")];
  const earners = grade.checks.filter(({ points }) => points).map(({ id }) => id);
  const details = [
    ...(earners.length > 0 ? [`They come from ${earners.join(", ")}.`] : []),
    ...grade.checks.flatMap((check) =>
      check.gate && isLost(check) ? `It fails the gate ${check.id}: ${check.message}` : [],
    ),
  ];
  return [passed(`The starter compiles, and untouched earns ${showEarned(grade)}.`, details)];
}

async function errorsIn(
  files: SourceFile[],
  variant: LanguageVariant,
  { toolchains }: ValidationContext,
): Promise<string[]> {
  const { program } = splitTests(files, variant);
  const { errors } = await toolchains.of(variant.language).build(program, variant.provided, supportOf(variant, []));
  return errors.map((error) => `${showPlace(error)}: ${error.message}`);
}

function gradeFiles(files: SourceFile[], context: ValidationContext): Promise<Grade> {
  return gradeOf({ id: "reference", files, otherPaths: [], repairs: [] }, context);
}

function showEarned({ earned, checks }: Grade): string {
  const most = checks.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  return `${showNumber(earned)} of ${showNumber(most)} automatic points`;
}
