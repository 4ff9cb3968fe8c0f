import { type Command, InvalidArgumentError, Option } from "commander";
import type { CourseOptions } from "../../course/course.ts";
import type { Shard } from "../../course/shards.ts";
import { type CiOptions, failUnderOption, reportOption } from "./ci.ts";
import { isolationOption, jobsOption, type RunOptions } from "./options.ts";

export type ClassOptions = RunOptions &
  CourseOptions &
  CiOptions & { shard?: Shard; merge?: string[]; mergeMarks?: string[] };

/** Adds the arguments that `grade` and `mark` share. They differ in their defaults, and in what a shard is for. */
export function withClassOptions(command: Command, own: { spec: string; marks: string; shard: Option }): Command {
  return command
    .argument("[spec]", `the lab's YAML spec (default: ${own.spec})`)
    .argument(
      "[submissions]",
      "an LMS download, or a folder with an entry for each student (default: submissions/<lab>)",
    )
    .option("--out <dir>", "where the reports go (default: reports/<lab>)")
    .option("--roster <csv>", "the class list, to name students, find their groups and tell who is missing")
    .option("--marks <csv>", `marks, comments and extensions, made if it isn't there (default: ${own.marks})`)
    .option("--merge-marks <csv...>", "first bring these assistants' marks files into the marks file")
    .option("--gradebook <csv>", "a Canvas, Moodle, Brightspace or Blackboard export, a copy of which gets the scores")
    .option("--column <heading>", "the gradebook's column (default: the one named like the lab)")
    .option("--scale", "scale the scores in the gradebook to the column's maximum")
    .option("--zero-missing", "give a zero to those who handed in nothing, in the gradebook or the course's table")
    .option("--feedback", "write the feedback for the LMS: a zip to upload, and the gradebook's feedback column")
    .option("--release", "show hidden checks' details on the students' pages")
    .addOption(reportOption({ many: true }))
    .addOption(failUnderOption("exit 1 if any score is under this"))
    .addOption(own.shard)
    .option("--merge <paths...>", "write the reports from these shard files, or from all in these folders")
    .addOption(jobsOption())
    .addOption(isolationOption());
}

export function shardOption(help: string): Option {
  return new Option("--shard <i/n>", help).argParser((text): Shard => {
    const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index < 1 || index > count) throw new InvalidArgumentError("It should be like 2/8, from 1/8 to 8/8.");
    return { index, count };
  });
}
