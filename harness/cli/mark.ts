import os from "node:os";
import path from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import open from "open";
import { type Course, openCourse } from "../course/course.ts";
import { openEveryCourse } from "../course/find-labs.ts";
import { mergeShards } from "../course/shards.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { Marking } from "../marking/marking.ts";
import { serve } from "../marking/server.ts";
import { InputError } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import { listOf } from "../model/text.ts";
import { loadLab } from "../spec/load.ts";
import { type ClassOptions, shardOption, withClassOptions } from "./shared/class-options.ts";
import { gradeCourse, mergeInto, report } from "./shared/class-run.ts";
import { print, warn } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

type Options = ClassOptions & { as?: string; port: number; open: boolean };

const REPEAT_MS = 500;

const EXAMPLES = `
Examples:
  labgrade mark lab.yaml submissions.zip --roster roster.csv --marks marks.csv
      grade the class, and then mark it in the browser
  labgrade mark lab.yaml submissions.zip --marks bo.csv --shard 2/3 --as Bo
  labgrade mark lab.yaml submissions.zip --marks marks.csv --merge-marks al.csv bo.csv cy.csv
      an assistant's third of the class, and then all three together

Each change is saved in the marks file at once. Ctrl+C brings the reports up to date and stops.`;

export function define(program: Command): void {
  withClassOptions(program.command("mark").description("grade a class, and mark it by hand in the browser"), {
    spec: "the one lab under specs/ that has a class",
    marks: "marks/<lab>.csv",
    shard: shardOption("show only the i-th of n parts of the class"),
  })
    .option("--as <name>", "the author of your marks (default: your user name)")
    .option("--port <n>", "the port to listen on, or 0 for any that is free", portOf, 0)
    .option("--no-open", "print the page's address without opening a browser")
    .addHelpText("after", EXAMPLES)
    .action(mark);
}

async function mark(spec: string | undefined, submissions: string | undefined, options: Options): Promise<void> {
  if (spec !== undefined && options.zeroMissing && options.gradebook === undefined)
    throw new InputError("--zero-missing needs --gradebook.");
  const { lab, out = options.out } = spec === undefined ? await onlyCourse(options) : { lab: loadLab(spec) };
  const marks = options.marks ?? path.join("marks", `${lab.id}.csv`);
  const reopen = (latest: Lab): Promise<Course> =>
    openCourse(latest, submissions, { ...options, out, marks, shard: undefined });
  const first = await reopen(lab);
  await mergeInto(first, options.mergeMarks);

  await withToolchains(options, async (toolchains) => {
    const grade = async (course: Course): Promise<Marking> => {
      const graded = await gradeOrMerge(course, toolchains, options);
      process.exitCode = undefined;
      const { warnings } = await report(course, graded, options);
      const author = options.as?.trim() || os.userInfo().username;
      return new Marking(course, graded.submissions, { marks, author, shard: options.shard, toolchains, warnings });
    };
    // The spec and the download may have changed meanwhile, and reports of the old ones must not replace newer ones.
    const regrade = async (): Promise<Marking> => grade(await reopen(loadLab(lab.specPath)));
    const server = await serve(await grade(first), { port: options.port, regrade });
    const interrupted = untilInterrupted();
    print(`\nMark at ${server.address}\nPress Ctrl+C to bring the reports up to date and stop.`);
    // The address is printed, so a machine without a browser needs no error.
    if (options.open && process.stdout.isTTY) await open(server.address).catch(() => {});
    await interrupted;
    await server.finish();
  });
}

function gradeOrMerge(course: Course, toolchains: Toolchains, { merge }: Options): ReturnType<typeof gradeCourse> {
  return merge === undefined ? gradeCourse(course, toolchains) : mergeShards(course, merge);
}

async function onlyCourse(options: Options): Promise<Pick<Course, "lab" | "out">> {
  const [course, ...others] = await openEveryCourse({ out: options.out }, warn);
  if (course !== undefined && others.length === 0) return course;
  const labs = listOf([course, ...others].flatMap((one) => one?.lab.id ?? []));
  throw new InputError(`${labs} each have a class. Name one: labgrade mark SPEC SUBMISSIONS`);
}

/** A second Ctrl+C ends the process at once, as it does in every other command. */
function untilInterrupted(): Promise<void> {
  const usual = process.listeners("SIGINT");
  process.removeAllListeners("SIGINT");
  return new Promise((resolve) => {
    process.on("SIGINT", () => {
      // npx passes on the signal that this process has had already, so an immediate repeat is no second press.
      setTimeout(() => {
        for (const listener of usual) process.on("SIGINT", listener);
      }, REPEAT_MS).unref();
      resolve();
    });
  });
}

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It should be a whole number from 0 to 65535.");
}
