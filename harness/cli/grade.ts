import type { Command } from "commander";
import { type Course, openCourse } from "../course/course.ts";
import { courseFolderOf, openEveryCourse } from "../course/find-labs.ts";
import { type GradedLab, writeCourseTable } from "../course/publish/course-table.ts";
import { mergeShards, writeShard } from "../course/shards.ts";
import { InputError } from "../model/errors.ts";
import type { Results } from "../model/grade.ts";
import { count } from "../model/text.ts";
import { escapeLine } from "../reporters/escape.ts";
import { loadLab } from "../spec/load.ts";
import { type ClassOptions, shardOption, withClassOptions } from "./shared/class-options.ts";
import { gradeCourse, mergeInto, report, setExitCode } from "./shared/class-run.ts";
import { print, warn } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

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
  const shard = shardOption("grade only the i-th of n parts of the class, into a file for --merge");
  withClassOptions(program.command("grade").description("grade a class"), {
    spec: "every lab under specs/",
    marks: "marks/<lab>.csv if it is",
    shard: shard.conflicts([
      "merge",
      "roster",
      "marks",
      "mergeMarks",
      "gradebook",
      "scale",
      "zeroMissing",
      "feedback",
      "release",
      "report",
      "failUnder",
    ]),
  })
    .addHelpText("after", EXAMPLES)
    .action(grade);
}

async function grade(spec: string | undefined, submissions: string | undefined, options: ClassOptions): Promise<void> {
  if (spec !== undefined && options.zeroMissing && options.gradebook === undefined)
    throw new InputError("--zero-missing needs --gradebook.");
  if (spec === undefined && options.mergeMarks !== undefined)
    throw new InputError("--merge-marks is for a single lab.");
  const courses =
    spec === undefined ? await openEveryCourse(options, warn) : [await openCourse(loadLab(spec), submissions, options)];
  for (const course of courses) await mergeInto(course, options.mergeMarks);
  const labs = await gradeCourses(courses, options);
  if (spec !== undefined || options.shard !== undefined) return;
  const { file, warnings } = writeCourseTable(courseFolderOf(options), labs);
  for (const warning of warnings) warn(`Warning: ${warning}`);
  print(escapeLine(`The course ${file}`));
}

async function gradeCourses(courses: Course[], options: ClassOptions): Promise<GradedLab[]> {
  const { shard, merge } = options;
  const labs: GradedLab[] = [];
  const publish = async (course: Course, results: Results): Promise<void> => {
    labs.push({ course, final: (await report(course, results, options)).final });
  };
  if (merge !== undefined) {
    for (const course of courses) await publish(course, await mergeShards(course, merge));
    return labs;
  }
  await withToolchains(options, async (toolchains) => {
    for (const course of courses) {
      const results = await gradeCourse(course, toolchains, shard);
      if (shard === undefined) await publish(course, results);
      else {
        const graded = count(results.submissions.length, "submission");
        print(escapeLine(`Graded ${graded} into ${writeShard(course, shard, results)}`));
        setExitCode(results);
      }
    }
  });
  return labs;
}
