import type { Course } from "../../course/course.ts";
import { readSubmission } from "../../course/intake/collect.ts";
import { mergeMarks } from "../../course/marks/merge.ts";
import { type Published, publish } from "../../course/publish/publish.ts";
import { summaryText } from "../../course/publish/summary.ts";
import { isInShard, type Shard } from "../../course/shards.ts";
import { gradeClass } from "../../grading/grade-class.ts";
import type { Toolchains } from "../../grading/toolchains.ts";
import { InputError } from "../../model/errors.ts";
import type { Results } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { escapeLine } from "../../reporters/escape.ts";
import { type CiOptions, reportToCi } from "./ci.ts";
import { EXIT } from "./exit.ts";
import { paint, print, progress, warn } from "./terminal.ts";

export async function mergeInto({ lab, marksPath }: Course, files: string[] | undefined): Promise<void> {
  if (files === undefined) return;
  if (marksPath === undefined) throw new InputError("--merge-marks needs --marks, the file to merge them into.");
  print(escapeLine(`Merged ${count(await mergeMarks(marksPath, files, lab), "row")} into ${marksPath}`));
}

/** Grades the class, or one shard of it, and shows the progress. */
export async function gradeCourse(course: Course, toolchains: Toolchains, shard?: Shard): Promise<Results> {
  const chosen = course.collection.submissions.filter(({ id }) => shard === undefined || isInShard(id, shard));
  const counter = progress(`Grading ${course.lab.id}`, chosen.length);
  const problems: string[] = [];
  const results = await gradeClass(course.lab, chosen, {
    toolchains,
    jobs: toolchains.jobs,
    out: course.out,
    readSample: readSubmission,
    onGraded: counter.step,
    onProblem: (problem) => problems.push(problem),
  });
  counter.end();
  for (const problem of problems) warn(`Warning: ${problem}`);
  return results;
}

/** Writes the reports, prints their summary and sets the exit code. */
export async function report(course: Course, graded: Results, options: CiOptions): Promise<Published> {
  const published = await publish(course, graded);
  print(summaryText(course, published, paint));
  setExitCode(published.results);
  const { title, submissions: grades } = published.results;
  reportToCi({ title, grades, released: course.released }, options);
  return published;
}

export function setExitCode({ submissions }: Results): void {
  if (submissions.some(({ state }) => state === "error")) process.exitCode = EXIT.notGraded;
}
