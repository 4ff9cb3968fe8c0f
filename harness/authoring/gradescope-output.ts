import { existsSync } from "node:fs";
import { listArchive } from "../course/intake/archive.ts";
import { languageOf } from "../languages/index.ts";
import { InputError } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import { listOf } from "../model/text.ts";
import { showNumber } from "../reporters/wording.ts";

/** With a memory limit above this, the autograder may not fit Gradescope's default container. */
const FITTING_MB = 256;

/** Throws unless `out` names a new zip or an earlier autograder. */
export async function assertReplaceable(out: string): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new InputError(`--out: ${out} should be a file whose name ends in .zip.`);
  if (existsSync(out) && !(await isAutograder(out)))
    throw new InputError(`${out} is there already, and is not one of labgrade's autograders. Choose another --out.`);
}

export function autograderSummary(lab: Lab, out: string): string {
  const languages = listOf(lab.variants.map(({ language }) => languageOf(language).title));
  const automatic = lab.variants[0].checks.filter((check) => !check.extraCredit && check.category !== "manual");
  const points = showNumber(automatic.reduce((sum, check) => sum + check.points, 0));
  return `Wrote ${out}, for ${lab.title} in ${languages}. In Gradescope, give the autograder ${points} points.`;
}

export function autograderWarnings({ variants, deadline }: Lab): string[] {
  return [
    variants.some(({ limits }) => limits.memoryMb > FITTING_MB) &&
      `A run of this lab may use over ${FITTING_MB} MB, so choose a container with more than the default memory.`,
    deadline !== undefined && "The autograder takes nothing off for lateness.",
  ].filter((warning) => warning !== false);
}

async function isAutograder(file: string): Promise<boolean> {
  const entries = await listArchive(file).catch(() => []);
  return ["run_autograder", "labgrade.tgz"].every((name) => entries.some((entry) => entry.name === name));
}
