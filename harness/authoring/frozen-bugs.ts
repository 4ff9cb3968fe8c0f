import { readSubmission } from "../course/intake/collect.ts";
import { Grader } from "../grading/grader.ts";
import { includesAnswers } from "../grading/known-bugs.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import type { Check } from "../model/check.ts";
import { HarnessError } from "../model/errors.ts";
import type { KnownBug, Lab, LanguageVariant } from "../model/lab.ts";
import { loadLab } from "../spec/load.ts";

/**
 * The known bugs of a copy that has only these checks. Each is known by its answers to those alone, so one that only
 * other checks could tell from another bug is left out. So is one whose sample can't be run here.
 */
export async function frozenBugsOf(
  lab: Lab,
  { samples }: LanguageVariant,
  checks: Check[],
  toolchains: Toolchains,
): Promise<KnownBug[] | undefined> {
  const isKept = (id: string): boolean => checks.some((check) => check.id === id);
  const explaining = samples.filter(({ explains, fails }) => explains !== undefined && fails.some(isKept));
  if (explaining.length === 0) return undefined;
  // A sample may be in a language that this copy of the lab leaves out.
  const grader = new Grader(loadLab(lab.specPath), { toolchains, readSample: readSubmission });
  const bugs: { kept: KnownBug; whole: KnownBug }[] = [];
  try {
    for (const { explains = "", ...sample } of explaining) {
      const answers = await grader.bugs.answersOf(sample).catch((error: unknown) => {
        if (!(error instanceof HarnessError)) throw error;
      });
      if (answers === undefined) continue;
      const kept = Object.fromEntries(Object.entries(answers).filter(([id]) => isKept(id)));
      bugs.push({ kept: { explains, answers: kept }, whole: { explains, answers } });
    }
  } finally {
    await grader.close();
  }
  const isMistaken = (bug: (typeof bugs)[number], other: (typeof bugs)[number]): boolean =>
    other.kept.explains !== bug.kept.explains &&
    includesAnswers(other.kept, bug.kept) &&
    !includesAnswers(other.whole, bug.whole);
  return bugs.filter((bug) => !bugs.some((other) => isMistaken(bug, other))).map(({ kept }) => kept);
}
