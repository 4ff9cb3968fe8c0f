import type { Command } from "commander";
import { readSubmission } from "../course/collect.ts";
import { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/faults.ts";
import type { Lab } from "../model/lab.ts";
import { gradeText, isWrong } from "../reporters/terminal/grade.ts";
import { suggestion } from "../spec/conform.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, type RunOptions } from "./options.ts";
import { paint, print } from "./terminal.ts";
import { withWorkshop } from "./workshop.ts";

interface Options extends RunOptions {
  only?: string;
}

const EXAMPLES = `
Examples:
  labgrade check specs/my-lab.yaml my-work
  labgrade check specs/my-lab.yaml my-work --only "Part 1"`;

export function define(program: Command): void {
  program
    .command("check")
    .description("check one student's own work")
    .argument("<spec>", "the lab's YAML spec")
    .argument("[folder]", "where the work is", ".")
    .option("--only <name>", "run one check, by its id, or one part")
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(spec: string, folder: string, options: Options): Promise<void> {
  const lab = loadLab(spec);
  const wanted = selection(lab, options.only);
  const submission = await readSubmission(folder);
  const grade = await withWorkshop({ ...options, jobs: 1 }, async (workshop) => {
    const grader = new Grader(lab, { workshop });
    return grader.grade(submission, wanted).finally(() => grader.close());
  });
  print(gradeText({ title: lab.title, grade, files: stage(lab, submission).files }, paint));
  process.exitCode = grade.state === "error" ? EXIT.notGraded : grade.checks.some(isWrong) ? EXIT.wrong : EXIT.ok;
}

function selection({ editions }: Lab, only: string | undefined): (check: Check) => boolean {
  if (only === undefined) return () => true;
  const wanted = ({ id, part }: Check): boolean =>
    [id, part, part?.split(":")[0]].some((name) => name?.toLowerCase() === only.toLowerCase());
  const checks = editions.flatMap((edition) => edition.checks);
  if (checks.some(wanted)) return wanted;
  const names = checks
    .filter(({ hidden }) => !hidden)
    .flatMap(({ id, part }) => (part === undefined ? [id] : [id, part]));
  throw new InputError(`--only: no check or part is called "${only}".${suggestion(only, names)}`);
}
