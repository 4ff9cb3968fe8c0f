import { compiles } from "../checks/compiles/index.ts";
import type { Grader } from "../grading/grader.ts";
import { total } from "../grading/score.ts";
import { stage } from "../grading/stage.ts";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/errors.ts";
import type { CheckResult } from "../model/grade.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import { isCompileError } from "../reporters/causes.ts";
import { publicChecks } from "../reporters/student-view.ts";
import type { CheckedWork } from "../reporters/terminal/grade.ts";
import { suggestion } from "../spec/conform.ts";
import { asAtHome } from "./at-home.ts";
import { handoutAround, specIn } from "./frozen-copy.ts";

/** The id of no spec's check, since theirs can't be empty. */
const OWN_COMPILE_CHECK = "";

/** The lab with a check that the code compiles, worth nothing, if it has no public one. `checkWork` needs it. */
export function withCompileCheck(lab: Lab): Lab {
  const added: Check = {
    id: OWN_COMPILE_CHECK,
    name: "The code compiles",
    points: 0,
    extraCredit: false,
    gate: false,
    hidden: false,
    partial: false,
    kind: compiles.key,
    category: compiles.category,
    cases: [{}],
    needs: { reference: false, lintConfigs: [], codeNames: [], patterns: [], testFiles: [], files: [] },
  };
  const add = (variant: LanguageVariant): LanguageVariant =>
    publicChecks(variant.checks).some(isCompileCheck) ? variant : { ...variant, checks: [...variant.checks, added] };
  const [first, ...others] = lab.variants;
  return { ...lab, variants: [add(first), ...others.map(add)] };
}

/** Grades a student's own work, and gathers what the feedback on it needs. */
export async function checkWork(
  lab: Lab,
  grader: Grader,
  submission: Submission,
  wanted: (check: Check) => boolean,
): Promise<CheckedWork> {
  const canBlock = (check: Check): boolean => !check.hidden && (check.gate || isCompileCheck(check));
  const whole = await grader.grade(submission, (check) => wanted(check) || canBlock(check));
  const staged = stage(lab, submission);
  const variant = lab.variants.find(({ language }) => language === whole.language) ?? lab.variants[0];
  const specified = new Map(variant.checks.filter(({ id }) => id !== OWN_COMPILE_CHECK).map((one) => [one.id, one]));
  const asked = [...specified.values()].filter(wanted);
  const isAsked = ({ id }: CheckResult): boolean => asked.some((check) => check.id === id);
  const results = whole.checks.map((check) => asAtHome(check, staged, variant));
  const checks = results.filter(isAsked);
  return {
    title: lab.title,
    grade: { ...whole, ...total(checks), checks },
    files: staged.files,
    skipped: specified.size - checks.length,
    // A file that only a later part needs stands in nobody's way yet.
    blockers: results.filter((one) => !isAsked(one) && (one.status === "failed" || isCompileError([one]))),
    explanations: checks.flatMap(({ id, hint }) => (hint && hint !== specified.get(id)?.hint ? hint.trim() : [])),
    all: asked.length < specified.size && (asked.length === 1 || asked.every(({ category }) => category === "style")),
  };
}

function isCompileCheck({ kind }: Check): boolean {
  return kind === compiles.key;
}

/** Finds the spec and the work to check. A handout's folder holds both. */
export function locateWork(named: string | undefined, folder: string | undefined): { spec: string; folder: string } {
  const handout = named ?? handoutAround(process.cwd());
  if (handout === undefined)
    throw new InputError("This folder is not in a handout. Go into one, or name a spec: labgrade check SPEC FOLDER");
  const spec = specIn(handout);
  return spec === undefined ? { spec: handout, folder: folder ?? "." } : { spec, folder: folder ?? handout };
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
