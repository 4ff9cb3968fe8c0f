import type { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import { languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/errors.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import { listOf } from "../model/text.ts";
import { publicChecks } from "../reporters/student-view.ts";
import type { CheckedWork } from "../reporters/terminal/grade.ts";
import { suggestion } from "../spec/conform.ts";
import { handoutAround, specIn } from "./frozen-copy.ts";

/** Grades a student's own work, and gathers what the feedback on it needs. */
export async function checkWork(
  lab: Lab,
  grader: Grader,
  submission: Submission,
  wanted: (check: Check) => boolean,
): Promise<CheckedWork> {
  const grade = await grader.grade(submission, wanted);
  const { files } = stage(lab, submission);
  const variant = lab.variants.find(({ language }) => language === grade.language) ?? lab.variants[0];
  const skipped = variant.checks.length - grade.checks.length;
  const notes = variant.frozen !== undefined && files.length === 0 ? [howToStart(variant)] : grade.notes;
  return { title: lab.title, grade, notes, files, skipped };
}

/** Finds the spec and the work to check. A handout's folder holds both. */
export function locateWork(named: string | undefined, folder: string | undefined): { spec: string; folder: string } {
  const handout = named ?? handoutAround(process.cwd());
  if (handout === undefined)
    throw new InputError("This folder is not in a handout. Go into one, or name a spec: labgrade check SPEC FOLDER");
  const spec = specIn(handout);
  return spec === undefined ? { spec: handout, folder: folder ?? "." } : { spec, folder: folder ?? handout };
}

/** A handout may have no starter, and then the student begins with no files. */
function howToStart({ submit, language }: LanguageVariant): string {
  return `Start by creating ${listOf(submit.map(([name]) => name + languageOf(language).extension))} in src.`;
}

/** Tells which checks `--only` asks for. */
export function selectChecks({ variants }: Lab, only: string | undefined): (check: Check) => boolean {
  if (only === undefined) return () => true;
  const wanted = ({ id, part }: Check): boolean =>
    [id, part, part?.split(":")[0]].some((name) => name?.toLowerCase() === only.toLowerCase());
  const checks = variants.flatMap((variant) => variant.checks);
  if (checks.some(wanted)) return wanted;
  const names = publicChecks(checks).flatMap(({ id, part }) => (part === undefined ? [id] : [id, part]));
  throw new InputError(`--only: no check or part is called "${only}".${suggestion(only, names)}`);
}
