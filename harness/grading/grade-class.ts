import path from "node:path";
import pMap from "p-map";
import { HarnessError } from "../model/errors.ts";
import type { Grade, Results } from "../model/grade.ts";
import type { Lab } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import { CACHE_FOLDER, Cache } from "./cache.ts";
import { Grader, type GraderOptions } from "./grader.ts";
import type { Toolchains } from "./toolchains.ts";

/** A submission whose files are read only when its turn comes. */
export interface LazySubmission {
  id: string;
  /** Throws a `HarnessError` if the files can't be read through no fault of the student. */
  open(): Promise<Submission>;
}

interface ClassOptions extends Pick<GraderOptions, "readSample"> {
  toolchains: Toolchains;
  jobs: number;
  /** The output folder, which holds the cache. */
  out: string;
  onGraded(): void;
  /** Is told once of each fault of the lab, in the languages that the class used. */
  onProblem(problem: string): void;
}

/** This many submissions are read before a job is free for them, so that they can be linted together. */
const READ_AHEAD = 24;

/** Grades every submission. Rosters, marks and lateness are applied afterwards, when the results are published. */
export async function gradeClass(
  lab: Lab,
  submissions: LazySubmission[],
  { toolchains, jobs, out, readSample, onGraded, onProblem }: ClassOptions,
): Promise<Results> {
  const grader = new Grader(lab, { toolchains, readSample, cache: new Cache(path.join(out, CACHE_FOLDER)) });
  const gradeOne = (lazy: LazySubmission): Promise<Grade> =>
    lazy
      .open()
      .then((submission) => grader.grade(submission))
      .catch((error) => grader.ungraded(lazy.id, error))
      .finally(onGraded);
  try {
    const grades = await pMap(submissions, gradeOne, { concurrency: jobs + READ_AHEAD });
    const used = lab.variants.filter((variant) => grades.some(({ language }) => language === variant.language));
    const problems = await Promise.all(used.map((variant) => grader.problemsOf(variant).catch(unlessUngraded)));
    const unreadable = await Promise.all(used.map((variant) => grader.bugs.unreadable(variant)));
    for (const problem of new Set([...problems, ...unreadable].flat())) onProblem(problem);
    return await grader.results(grades);
  } finally {
    await grader.close();
  }
}

/** A tool that is missing or broken has already shown in the grades of the checks that need it. */
function unlessUngraded(error: unknown): string[] {
  if (error instanceof HarnessError) return [];
  throw error;
}
