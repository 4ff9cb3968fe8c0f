import path from "node:path";
import { type Command, Option } from "commander";
import { checkWork, locateWork, selectChecks, withCompileCheck } from "../authoring/own-work.ts";
import { readSubmission } from "../course/intake/collect.ts";
import { watchSubmission } from "../course/intake/watch.ts";
import { writeReports } from "../course/publish/report-files.ts";
import { Grader } from "../grading/grader.ts";
import type { Submission } from "../model/submission.ts";
import { gradeText } from "../reporters/terminal/grade.ts";
import { isWrong } from "../reporters/wording.ts";
import { loadLab } from "../spec/load.ts";
import { type CiOptions, failUnderOption, reportOption, reportToCi } from "./shared/ci.ts";
import { EXIT } from "./shared/exit.ts";
import { isolationOption, type RunOptions } from "./shared/options.ts";
import { paint, print } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

interface Options extends RunOptions, CiOptions {
  only?: string;
  all?: boolean;
  watch?: boolean;
  out: string;
}

const EXAMPLES = `
Examples:
  labgrade check
      anywhere in a handout
  labgrade check --only "Part 1" --watch
  labgrade check specs/my-lab.yaml my-work --report junit --fail-under 15`;

export function define(program: Command): void {
  program
    .command("check")
    .description("check one student's own work")
    .argument("[spec]", "the lab's YAML spec (default: that of the handout you are in)")
    .argument("[folder]", "where the work is (default: that handout, or else the current folder)")
    .option("--only <name>", "run one check, by its id, or one part")
    .option("--all", "show every check, and every failure in full")
    .addOption(new Option("--watch", "check again whenever the source changes").conflicts("failUnder"))
    .addOption(reportOption({ many: false }))
    .option("--out <dir>", "where --report writes", "reports")
    .addOption(failUnderOption("exit 1 for a score under this, rather than for any failed check"))
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(named: string | undefined, given: string | undefined, options: Options): Promise<void> {
  const { spec, folder } = locateWork(named, given);
  const first = await readSubmission(folder);
  const ownWork = named === undefined;
  await withToolchains({ ...options, jobs: 1, ownWork }, async (toolchains) => {
    await toolchains.warmUp(first.files);
    const loaded = loadLab(spec);
    const wanted = selectChecks(loaded, options.only);
    const lab = withCompileCheck(loaded);
    const grader = new Grader(lab, { toolchains, readSample: readSubmission });
    const checkOnce = async (submission: Submission): Promise<void> => {
      const checked = await checkWork(lab, grader, submission, wanted);
      const { grade, files } = checked;
      print(gradeText({ ...checked, all: options.all ?? checked.all }, paint));
      const isFailing = options.failUnder === undefined && grade.checks.some(isWrong);
      process.exitCode = grade.state === "error" ? EXIT.notGraded : isFailing ? EXIT.wrong : EXIT.ok;
      const paths = new Map(files.map((file) => [file.name, path.join(folder, file.path)]));
      const report = { title: lab.title, grades: [grade], released: false };
      writeReports(options.out, options.report ?? [], report);
      reportToCi(report, options, (_, name) => paths.get(name));
    };
    await (options.watch ? watch(folder, checkOnce) : checkOnce(first)).finally(() => grader.close());
  });
}

/** Checks again after each change, until the command is interrupted. */
async function watch(folder: string, checkOnce: (submission: Submission) => Promise<void>): Promise<void> {
  for await (const submission of watchSubmission(folder)) {
    if (process.stdout.isTTY) process.stdout.write("\x1b[2J\x1b[3J\x1b[H");
    await checkOnce(submission);
    print(paint.dim("\nWaiting for you to save a change. Press Ctrl+C to stop.\n"));
  }
}
