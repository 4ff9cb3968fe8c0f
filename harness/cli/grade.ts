import { readdirSync } from "node:fs";
import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import pMap from "p-map";
import type { Entry } from "../course/collect.ts";
import { type Course, publish } from "../course/publish.ts";
import { isInShard, mergeShards, type Shard, writeShard } from "../course/shards.ts";
import { CACHE_FOLDER, Cache } from "../grading/cache.ts";
import { Grader } from "../grading/grader.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { InputError } from "../model/errors.ts";
import type { Grade, Results } from "../model/grade.ts";
import { count } from "../model/text.ts";
import { inertLine } from "../reporters/inert.ts";
import { exists } from "../spec/files.ts";
import { loadLab } from "../spec/load.ts";
import { type CiOptions, failUnderOption, reportOption, reportToCi } from "./ci.ts";
import { type CourseOptions, openCourse } from "./course.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./options.ts";
import { summaryText } from "./summary.ts";
import { paint, print, progress, warn } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";

type Options = RunOptions & CourseOptions & CiOptions & { shard?: Shard; merge?: string[] };

/** So many more submissions are read and wait for a job, so that their style can be audited together. */
const READ_AHEAD = 24;

const EXAMPLES = `
Examples:
  labgrade grade
      every lab under specs/ that has a class under submissions/
  labgrade grade lab.yaml submissions.zip --roster roster.csv --marks marks.csv
      an LMS download, with a file to mark in by hand
  labgrade grade lab.yaml submissions.zip --marks marks.csv --gradebook grades.csv --release
      the same after marking, with the file to upload
  labgrade grade lab.yaml submissions.zip --shard 2/8 --out shards
  labgrade grade lab.yaml submissions.zip --merge shards
      a class split over eight machines, and then its reports

Grading again into the same folder runs only what has changed, and tells who moved.`;

export function define(program: Command): void {
  program
    .command("grade")
    .description("grade a class")
    .argument("[spec]", "the lab's YAML spec (default: every lab under specs/)")
    .argument(
      "[submissions]",
      "an LMS download, or a folder with an entry for each student (default: submissions/<lab>)",
    )
    .option("--out <dir>", "where the reports go (default: reports/<lab>)")
    .option("--roster <csv>", "the class list, to name students and tell who is missing")
    .option(
      "--marks <csv>",
      "marks, comments and extensions, made if it isn't there (default: marks/<lab>.csv if it is)",
    )
    .option("--gradebook <csv>", "a Canvas, Moodle or Brightspace export, a copy of which gets the scores")
    .option("--column <heading>", "the gradebook's column (default: the one named like the lab)")
    .option("--release", "show hidden checks' details on the students' pages")
    .addOption(reportOption({ many: true }))
    .addOption(failUnderOption("exit 1 if any score is under this"))
    .addOption(shardOption())
    .option("--merge <paths...>", "write the reports from these shard files, or from all in these folders")
    .addOption(jobsOption())
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(grade);
}

async function grade(spec: string | undefined, submissions: string | undefined, options: Options): Promise<void> {
  const courses =
    spec === undefined ? await everyCourse(options) : [await openCourse(loadLab(spec), submissions, options)];
  const { shard, merge } = options;
  if (merge !== undefined) {
    for (const course of courses) await report(course, await mergeShards(course, merge), options);
    return;
  }
  await withToolchains(options, async (toolchains, jobs) => {
    for (const course of courses) {
      const entries = course.collection.entries.filter(({ id }) => shard === undefined || isInShard(id, shard));
      const results = await gradeClass(course, entries, toolchains, jobs);
      if (shard === undefined) await report(course, results, options);
      else {
        print(
          inertLine(`Graded ${count(entries.length, "submission")} into ${await writeShard(course, shard, results)}`),
        );
        noteErrors(results);
      }
    }
  });
}

async function report(course: Course, graded: Results, options: Options): Promise<void> {
  const published = await publish(course, graded);
  print(summaryText(course, published, paint));
  noteErrors(published.results);
  const { title, submissions: grades } = published.results;
  reportToCi({ title, grades, released: course.released }, { out: course.out }, options);
}

function noteErrors({ submissions }: Results): void {
  if (submissions.some(({ state }) => state === "error")) process.exitCode = EXIT.notGraded;
}

function shardOption(): Option {
  return new Option("--shard <i/n>", "grade only the i-th of n parts of the class, into a file for --merge")
    .conflicts(["merge", "roster", "marks", "gradebook", "release", "report", "failUnder"])
    .argParser((text): Shard => {
      const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
      if (index < 1 || index > count) throw new InvalidArgumentError("It should be like 2/8, from 1/8 to 8/8.");
      return { index, count };
    });
}

/** The first half of grading a class, which knows nothing of rosters, marks or lateness. */
async function gradeClass(
  { lab, out }: Course,
  entries: Entry[],
  toolchains: Toolchains,
  jobs: number,
): Promise<Results> {
  const grader = new Grader(lab, { toolchains, cache: new Cache(path.join(out, CACHE_FOLDER)) });
  const counter = progress(`Grading ${lab.id}`, entries.length);
  const gradeOne = (entry: Entry): Promise<Grade> =>
    entry
      .open()
      .then((submission) => grader.grade(submission))
      .catch((error) => grader.ungraded(entry.id, error))
      .finally(counter.step);
  const grades = await pMap(entries, gradeOne, { concurrency: jobs + READ_AHEAD }).finally(() => grader.close());
  counter.end();
  return grader.results(grades);
}

async function everyCourse(options: Options): Promise<Course[]> {
  const usage = "Name one: labgrade grade SPEC SUBMISSIONS";
  if (options.marks !== undefined || options.gradebook !== undefined) {
    throw new InputError(`--marks and --gradebook are for a single lab. ${usage}`);
  }
  const specs = exists("specs", "folder") ? readdirSync("specs").filter((name) => /\.ya?ml$/.test(name)) : [];
  if (specs.length === 0) throw new InputError(`There is no spec under specs/. ${usage}`);
  const courses: Course[] = [];
  for (const lab of specs.sort().map((name) => loadLab(path.join("specs", name)))) {
    const folder = path.join("submissions", lab.id);
    const out = path.join(options.out ?? "reports", lab.id);
    const hasClass = exists(folder, "folder") && readdirSync(folder).some((name) => !/^(\.|readme)/i.test(name));
    if (hasClass) courses.push(await openCourse(lab, folder, { ...options, out }));
    else warn(`Skipping ${lab.id}, since nothing has been put in ${folder}.`);
  }
  if (courses.length === 0) throw new InputError(`No lab has a class under submissions/. ${usage}`);
  return courses;
}
