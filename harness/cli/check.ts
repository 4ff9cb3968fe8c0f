import path from "node:path";
import { type Command, Option } from "commander";
import { handoutAround, specIn } from "../authoring/frozen-copy.ts";
import { readSubmission } from "../course/collect.ts";
import { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/errors.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { EXTENSIONS } from "../model/language.ts";
import type { Submission } from "../model/submission.ts";
import { listOf } from "../model/text.ts";
import { gradeText } from "../reporters/terminal/grade.ts";
import { isWrong } from "../reporters/wording.ts";
import { suggestion } from "../spec/conform.ts";
import { loadLab } from "../spec/load.ts";
import { type CiOptions, failUnderOption, reportOption, reportToCi } from "./ci.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, type RunOptions } from "./options.ts";
import { paint, print } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";
import { watch } from "./watch.ts";

interface Options extends RunOptions, CiOptions {
  only?: string;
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
    .addOption(new Option("--watch", "check again whenever the source changes").conflicts("failUnder"))
    .addOption(reportOption({ many: false }))
    .option("--out <dir>", "where --report writes", "reports")
    .addOption(failUnderOption("exit 1 for a score under this, rather than for any failed check"))
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(named: string | undefined, given: string | undefined, options: Options): Promise<void> {
  const { spec, folder } = locate(named, given);
  const first = await readSubmission(folder);
  const ownWork = named === undefined;
  await withToolchains({ ...options, jobs: 1, ownWork }, async (toolchains) => {
    await toolchains.warmUp(first.files);
    const lab = loadLab(spec);
    const wanted = selection(lab, options.only);
    const grader = new Grader(lab, { toolchains });
    const checkOnce = async (submission: Submission): Promise<void> => {
      const grade = await grader.grade(submission, wanted);
      const { files } = stage(lab, submission);
      const variant = lab.variants.find(({ language }) => language === grade.language) ?? lab.variants[0];
      const skipped = variant.checks.length - grade.checks.length;
      const notes = variant.frozen !== undefined && files.length === 0 ? [howToStart(variant)] : grade.notes;
      print(gradeText({ title: lab.title, grade: { ...grade, notes }, files, skipped }, paint));
      const isFailing = options.failUnder === undefined && grade.checks.some(isWrong);
      process.exitCode = grade.state === "error" ? EXIT.notGraded : isFailing ? EXIT.wrong : EXIT.ok;
      const paths = new Map(files.map((file) => [file.name, path.join(folder, file.path)]));
      const report = { title: lab.title, grades: [grade], released: false };
      reportToCi(report, { out: options.out, fileOf: (_, name) => paths.get(name) }, options);
    };
    await (options.watch ? watch(folder, checkOnce) : checkOnce(first)).finally(() => grader.close());
  });
}

/** A handout's folder stands for both its spec and its work. */
function locate(named: string | undefined, folder: string | undefined): { spec: string; folder: string } {
  const handout = named ?? handoutAround(process.cwd());
  if (handout === undefined)
    throw new InputError("This folder is not in a handout. Go into one, or name a spec: labgrade check SPEC FOLDER");
  const spec = specIn(handout);
  return spec === undefined ? { spec: handout, folder: folder ?? "." } : { spec, folder: folder ?? handout };
}

/** Some handouts have no starter. */
function howToStart({ submit, language }: LanguageVariant): string {
  return `Start by creating ${listOf(submit.map(([name]) => name + EXTENSIONS[language]))} in src.`;
}

function selection({ variants }: Lab, only: string | undefined): (check: Check) => boolean {
  if (only === undefined) return () => true;
  const wanted = ({ id, part }: Check): boolean =>
    [id, part, part?.split(":")[0]].some((name) => name?.toLowerCase() === only.toLowerCase());
  const checks = variants.flatMap((variant) => variant.checks);
  if (checks.some(wanted)) return wanted;
  const names = checks
    .filter(({ hidden }) => !hidden)
    .flatMap(({ id, part }) => (part === undefined ? [id] : [id, part]));
  throw new InputError(`--only: no check or part is called "${only}".${suggestion(only, names)}`);
}
