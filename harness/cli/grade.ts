import { readdirSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import pMap from "p-map";
import type { Entry } from "../course/collect.ts";
import { type Course, publish } from "../course/publish.ts";
import { Cache } from "../grading/cache.ts";
import { Grader } from "../grading/grader.ts";
import type { Workshop } from "../grading/workshop.ts";
import { InputError } from "../model/faults.ts";
import type { Grade, Results } from "../model/grade.ts";
import { exists } from "../spec/files.ts";
import { loadLab } from "../spec/load.ts";
import { type CiOptions, failUnderOption, reportOption, reportToCi } from "./ci.ts";
import { type CourseOptions, openCourse } from "./course.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./options.ts";
import { summaryText } from "./summary.ts";
import { paint, print, progress, warn } from "./terminal.ts";
import { withWorkshop } from "./workshop.ts";

type Options = RunOptions & CourseOptions & CiOptions;

const EXAMPLES = `
Examples:
  labgrade grade
      every lab under specs/ that has a class under submissions/
  labgrade grade lab.yaml submissions.zip --roster roster.csv --marks marks.csv
      an LMS download, with a file to mark in by hand
  labgrade grade lab.yaml submissions.zip --marks marks.csv --gradebook grades.csv --release
      the same after marking, with the file to upload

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
    .addOption(jobsOption())
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(grade);
}

async function grade(spec: string | undefined, submissions: string | undefined, options: Options): Promise<void> {
  const courses =
    spec === undefined ? await everyCourse(options) : [await openCourse(loadLab(spec), submissions, options)];
  await withWorkshop(options, async (workshop, jobs) => {
    for (const course of courses) {
      const published = await publish(course, await gradeClass(course, workshop, jobs));
      print(summaryText(course, published, paint));
      const { title, submissions: grades } = published.results;
      if (grades.some(({ state }) => state === "error")) process.exitCode = EXIT.notGraded;
      reportToCi({ title, grades, released: course.released }, { out: course.out }, options);
    }
  });
}

/** The first half of grading a class, which knows nothing of rosters, marks or lateness. */
async function gradeClass({ lab, collection, out }: Course, workshop: Workshop, jobs: number): Promise<Results> {
  const grader = new Grader(lab, { workshop, cache: new Cache(path.join(out, ".cache")) });
  const counter = progress(`Grading ${lab.id}`, collection.entries.length);
  const gradeOne = (entry: Entry): Promise<Grade> =>
    entry
      .open()
      .then((submission) => grader.grade(submission))
      .catch((error) => grader.ungraded(entry.id, error))
      .finally(counter.step);
  const grades = await pMap(collection.entries, gradeOne, { concurrency: jobs }).finally(() => grader.close());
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
