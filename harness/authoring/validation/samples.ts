import path from "node:path";
import pMap from "p-map";
import { readSubmission } from "../../course/intake/collect.ts";
import { languageOf } from "../../languages/index.ts";
import { InputError } from "../../model/errors.ts";
import type { CheckResult } from "../../model/grade.ts";
import type { Sample } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import { isLost } from "../../model/verdict.ts";
import { attempt, failed, gradeOf, passed, type ValidationContext, type ValidationResult } from "./result.ts";

type ExpectedStatus = "pass" | "fail" | "go to review";

/** Each sample gets exactly the outcome that the spec lists for it, in the language that it is written in. */
export async function validateSamples(context: ValidationContext): Promise<ValidationResult[]> {
  const folders = new Set(context.lab.variants.flatMap(({ samples }) => samples.map((sample) => sample.path)));
  if (folders.size === 0) return [];
  const progress = context.progress("Samples", folders.size);
  const validateOne = (folder: string): Promise<ValidationResult[]> =>
    attempt(() => validateSample(folder, context)).finally(progress.step);
  return (await pMap(folders, validateOne, { concurrency: context.jobs }).finally(progress.end)).flat();
}

async function validateSample(folder: string, context: ValidationContext): Promise<ValidationResult[]> {
  const name = path.basename(folder);
  const submission = await readSubmission(folder).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  if (submission instanceof InputError) return [failed(`${name} can't be read.`, [submission.message])];
  const { language, checks } = await gradeOf(submission, context);
  const variant = context.lab.variants.find((one) => one.language === language) ?? context.lab.variants[0];
  const title = language === null ? name : `${name} (${languageOf(language).title})`;
  const listings = variant.samples.filter((sample) => sample.path === folder);
  if (listings.length === 0) return [failed(`${title} is listed only under another language.`)];

  return listings.map((sample) => {
    const surprises = checks.flatMap((check) => {
      const [wanted, got] = [listedStatus(check, sample), actualStatus(check)];
      if (wanted === got) return [];
      return `${check.id} should ${wanted}, but ${got === "pass" ? "it passes." : `doesn't: ${check.message}`}`;
    });
    const manual = [...sample.fails, ...sample.review].filter((id) => !checks.some((check) => check.id === id));
    surprises.push(...manual.map((id) => `${id} is marked by hand, so a sample can't list it.`));
    return surprises.length === 0
      ? passed(`${title} ${showListing(sample)}.`)
      : failed(`${title} doesn't get the outcome listed.`, surprises);
  });
}

function listedStatus({ id }: CheckResult, { fails, review }: Sample): ExpectedStatus {
  return fails.includes(id) ? "fail" : review.includes(id) ? "go to review" : "pass";
}

function actualStatus(check: CheckResult): ExpectedStatus {
  return isLost(check) ? "fail" : check.status === "passed" ? "pass" : "go to review";
}

function showListing({ fails, review }: Sample): string {
  const show = (ids: string[]): string =>
    ids.length > 3 ? `the ${count(ids.length, "check")} listed` : ids.join(", ");
  const parts = [fails.length > 0 && `fails ${show(fails)}`, review.length > 0 && `goes to review on ${show(review)}`];
  return parts.filter(Boolean).join(", and ") || "passes";
}
