import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { writeFiles } from "../authoring/files.ts";
import { autograderOf } from "../authoring/gradescope.ts";
import { assertReplaceable, autograderSummary, autograderWarnings } from "../authoring/gradescope-output.ts";
import type { Language } from "../model/source.ts";
import { escapeControls } from "../reporters/escape.ts";
import { loadLab } from "../spec/load.ts";
import { isolationOption, languageOption, type RunOptions, variantsOf } from "./shared/options.ts";
import { print, warn } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

interface Options extends RunOptions {
  language?: Language;
  out?: string;
  timeout: number;
}

const MOST_MINUTES = 40;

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
  await assertReplaceable(out);
  const zip = await withToolchains({ ...options, jobs: 1 }, (toolchains) =>
    autograderOf(lab, options.timeout, toolchains),
  );
  writeFiles(path.dirname(out), { [path.basename(out)]: zip });

  print(escapeControls(autograderSummary(lab, out)));
  for (const warning of autograderWarnings(lab)) warn(warning);
}

function minutesOf(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_MINUTES) return Number(text);
  throw new InvalidArgumentError(
    `It should be a whole number of minutes, up to Gradescope's limit of ${MOST_MINUTES}.`,
  );
}
