import path from "node:path";
import pMap from "p-map";
import type { Grade, Results } from "../model/grade.ts";
import type { Lab } from "../model/lab.ts";
import type { Submission } from "../model/submission.ts";
import { CACHE_FOLDER, Cache } from "./cache.ts";
import { Grader } from "./grader.ts";
import type { Toolchains } from "./toolchains.ts";

/** A submission whose files are read only when its turn comes. */
export interface LazySubmission {
  id: string;
  /** Throws a `HarnessError` if the files can't be read through no fault of the student. */
  open(): Promise<Submission>;
}

interface ClassOptions {
  toolchains: Toolchains;
  jobs: number;
  /** The output folder, which holds the cache. */
  out: string;
  onGraded(): void;
}

/** This many submissions are read before a job is free for them, so that they can be linted together. */
const READ_AHEAD = 24;

/** Grades every submission. Rosters, marks and lateness are applied afterwards, when the results are published. */
export async function gradeClass(
  lab: Lab,
  submissions: LazySubmission[],
  { toolchains, jobs, out, onGraded }: ClassOptions,
): Promise<Results> {
  const grader = new Grader(lab, { toolchains, cache: new Cache(path.join(out, CACHE_FOLDER)) });
  const gradeOne = (lazy: LazySubmission): Promise<Grade> =>
    lazy
      .open()
      .then((submission) => grader.grade(submission))
      .catch((error) => grader.ungraded(lazy.id, error))
      .finally(onGraded);
  const grades = await pMap(submissions, gradeOne, { concurrency: jobs + READ_AHEAD }).finally(() => grader.close());
  return grader.results(grades);
}
