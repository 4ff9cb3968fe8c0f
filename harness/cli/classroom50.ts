import type { Command } from "commander";
import { classroom50BundleOf, classroom50Summary } from "../authoring/classroom50.ts";
import { replaceableIn, writeHandout } from "../authoring/handout-folder.ts";
import type { Language } from "../model/source.ts";
import { escapeControls } from "../reporters/escape.ts";
import { loadLab } from "../spec/load.ts";
import { isolationOption, languageOption, type RunOptions, variantsOf } from "./shared/options.ts";
import { print } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

interface Options extends RunOptions {
  language?: Language;
  out?: string;
}

const EXAMPLES = `
Examples:
  labgrade classroom50 specs/my-lab.yaml --out ../classroom50/cs1/autograders/my-lab

Anyone can read a published bundle, so it has only the public checks.`;

export function define(program: Command): void {
  program
    .command("classroom50")
    .description("write the autograder bundle for Classroom 50, from the public checks")
    .argument("<spec>", "the lab's YAML spec")
    .addOption(languageOption("accept only this language (default: all that the lab has)"))
    .option("--out <dir>", "where it goes (default: autograders/<lab>)")
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(build);
}

async function build(spec: string, options: Options): Promise<void> {
  const whole = loadLab(spec);
  const variants = variantsOf(whole, options.language);
  const out = options.out ?? `autograders/${whole.id}`;
  // An unusable folder is reported before time is spent on running the reference.
  replaceableIn(out);
  writeHandout(
    out,
    await withToolchains({ ...options, jobs: 1 }, (tools) => classroom50BundleOf(whole, variants, tools)),
  );
  print(escapeControls(classroom50Summary({ ...whole, variants }, out)));
}
