import { type Command, InvalidArgumentError, Option } from "commander";
import { type Course, type CourseOptions, openCourse } from "../course/course.ts";
import { courseFolderOf, openEveryCourse } from "../course/find-labs.ts";
import { readSubmission } from "../course/intake/collect.ts";
import { type GradedLab, writeCourseTable } from "../course/publish/course-table.ts";
import { publish } from "../course/publish/publish.ts";
import { summaryText } from "../course/publish/summary.ts";
import { isInShard, mergeShards, type Shard, writeShard } from "../course/shards.ts";
import { gradeClass } from "../grading/grade-class.ts";
import { InputError } from "../model/errors.ts";
import type { Results } from "../model/grade.ts";
import { count } from "../model/text.ts";
import { escapeLine } from "../reporters/escape.ts";
import { loadLab } from "../spec/load.ts";
import { type CiOptions, failUnderOption, reportOption, reportToCi } from "./shared/ci.ts";
import { EXIT } from "./shared/exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./shared/options.ts";
import { paint, print, progress, warn } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

type Options = RunOptions & CourseOptions & CiOptions & { shard?: Shard; merge?: string[] };

const EXAMPLES = `
Examples:
  labgrade grade
      every lab under specs/ that has a class under submissions/
  labgrade grade lab.yaml submissions.zip --roster roster.csv --marks marks.csv
      an LMS download, with a file to mark in by hand
  labgrade grade lab.yaml submissions.zip --marks marks.csv --gradebook grades.csv --feedback --release
      the same after marking, with the scores and the feedback to upload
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
    .option("--roster <csv>", "the class list, to name students, find their groups and tell who is missing")
    .option(
      "--marks <csv>",
      "marks, comments and extensions, made if it isn't there (default: marks/<lab>.csv if it is)",
    )
    .option("--gradebook <csv>", "a Canvas, Moodle, Brightspace or Blackboard export, a copy of which gets the scores")
    .option("--column <heading>", "the gradebook's column (default: the one named like the lab)")
    .option("--scale", "scale the scores in the gradebook to the column's maximum")
    .option("--zero-missing", "give a zero to those who handed in nothing, in the gradebook or the course's table")
    .option("--feedback", "write the feedback for the LMS: a zip to upload, and the gradebook's feedback column")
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
  if (spec !== undefined && options.zeroMissing && options.gradebook === undefined)
    throw new InputError("--zero-missing needs --gradebook.");
  const courses =
    spec === undefined ? await openEveryCourse(options, warn) : [await openCourse(loadLab(spec), submissions, options)];
  const labs = await gradeCourses(courses, options);
  if (spec !== undefined || options.shard !== undefined) return;
  const { file, warnings } = writeCourseTable(courseFolderOf(options), labs);
  for (const warning of warnings) warn(`Warning: ${warning}`);
  print(escapeLine(`The course ${file}`));
}

async function gradeCourses(courses: Course[], options: Options): Promise<GradedLab[]> {
  const { shard, merge } = options;
  const labs: GradedLab[] = [];
  if (merge !== undefined) {
    for (const course of courses) labs.push(await report(course, await mergeShards(course, merge), options));
    return labs;
  }
  await withToolchains(options, async (toolchains, jobs) => {
    for (const course of courses) {
      const chosen = course.collection.submissions.filter(({ id }) => shard === undefined || isInShard(id, shard));
      const counter = progress(`Grading ${course.lab.id}`, chosen.length);
      const problems: string[] = [];
      const results = await gradeClass(course.lab, chosen, {
        toolchains,
        jobs,
        out: course.out,
        readSample: readSubmission,
        onGraded: counter.step,
        onProblem: (problem) => problems.push(problem),
      });
      counter.end();
      for (const problem of problems) warn(`Warning: ${problem}`);
      if (shard === undefined) labs.push(await report(course, results, options));
      else {
        print(escapeLine(`Graded ${count(chosen.length, "submission")} into ${writeShard(course, shard, results)}`));
        setExitCode(results);
      }
    }
  });
  return labs;
}

async function report(course: Course, graded: Results, options: Options): Promise<GradedLab> {
  const published = await publish(course, graded);
  print(summaryText(course, published, paint));
  setExitCode(published.results);
  const { title, submissions: grades } = published.results;
  reportToCi({ title, grades, released: course.released }, options);
  return { course, final: published.final };
}

function setExitCode({ submissions }: Results): void {
  if (submissions.some(({ state }) => state === "error")) process.exitCode = EXIT.notGraded;
}

function shardOption(): Option {
  return new Option("--shard <i/n>", "grade only the i-th of n parts of the class, into a file for --merge")
    .conflicts([
      "merge",
      "roster",
      "marks",
      "gradebook",
      "scale",
      "zeroMissing",
      "feedback",
      "release",
      "report",
      "failUnder",
    ])
    .argParser((text): Shard => {
      const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
      if (index < 1 || index > count) throw new InvalidArgumentError("It should be like 2/8, from 1/8 to 8/8.");
      return { index, count };
    });
}
