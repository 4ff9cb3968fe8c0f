import { existsSync } from "node:fs";
import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { writeFiles } from "../authoring/files.ts";
import { autograderOf } from "../authoring/gradescope.ts";
import { listArchive } from "../course/archive.ts";
import { kindOf } from "../grading/score.ts";
import { InputError } from "../model/errors.ts";
import { LANGUAGE_TITLES, type Language } from "../model/language.ts";
import { listOf } from "../model/text.ts";
import { inert } from "../reporters/inert.ts";
import { showNumber } from "../reporters/wording.ts";
import { loadLab } from "../spec/load.ts";
import { languageOption, variantsOf } from "./language.ts";
import { isolationOption, type RunOptions } from "./options.ts";
import { print, warn } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";

interface Options extends RunOptions {
  language?: Language;
  out?: string;
  timeout: number;
}

/** The most that a run may take for the whole to fit Gradescope's default container. */
const FITTING_MB = 256;

const EXAMPLES = `
Examples:
  labgrade gradescope specs/my-lab.yaml --language java`;

export function define(program: Command): void {
  program
    .command("gradescope")
    .description("build the autograder zip to upload to Gradescope")
    .argument("<spec>", "the lab's YAML spec")
    .addOption(languageOption("accept only this language (default: all that the lab has)"))
    .option("--out <zip>", "the file to write (default: <lab>-autograder.zip)")
    .addOption(new Option("--timeout <minutes>", "the timeout set in Gradescope").default(10).argParser(minutesOf))
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(build);
}

async function build(spec: string, options: Options): Promise<void> {
  const whole = loadLab(spec);
  const lab = { ...whole, variants: variantsOf(whole, options.language) };
  const out = options.out ?? `${lab.id}-autograder.zip`;
  if (!/\.zip$/i.test(out)) throw new InputError(`--out: ${out} should be a file whose name ends in .zip.`);
  if (existsSync(out) && !(await isAutograder(out)))
    throw new InputError(`${out} is there already, and is not one of labgrade's autograders. Choose another --out.`);
  const zip = await withToolchains({ ...options, jobs: 1 }, (toolchains) =>
    autograderOf(lab, options.timeout, toolchains),
  );
  writeFiles(path.dirname(out), { [path.basename(out)]: zip });

  const languages = listOf(lab.variants.map(({ language }) => LANGUAGE_TITLES[language]));
  const automatic = lab.variants[0].checks.filter((check) => !check.extraCredit && kindOf(check) !== "manual");
  const points = showNumber(automatic.reduce((sum, check) => sum + check.points, 0));
  print(inert(`Wrote ${out}, for ${lab.title} in ${languages}. In Gradescope, give the autograder ${points} points.`));
  if (lab.variants.some(({ limits }) => limits.memoryMb > FITTING_MB))
    warn(`A run of this lab may use over ${FITTING_MB} MB, so choose a container with more than the default memory.`);
  if (lab.deadline !== undefined) warn("The autograder takes nothing off for lateness.");
}

async function isAutograder(file: string): Promise<boolean> {
  const items = await listArchive(file).catch(() => []);
  return ["run_autograder", "labgrade.tgz"].every((name) => items.some((item) => item.name === name));
}

function minutesOf(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It should be a whole number of minutes, such as 20.");
}
