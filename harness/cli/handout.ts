import path from "node:path";
import type { Command } from "commander";
import { handoutOf } from "../authoring/handout.ts";
import { replaceableIn, writeHandout } from "../authoring/handout-folder.ts";
import { handoutSummary } from "../authoring/handout-summary.ts";
import { languageOf } from "../languages/index.ts";
import { InputError } from "../model/errors.ts";
import type { Language } from "../model/source.ts";
import { listOf } from "../model/text.ts";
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
  labgrade handout specs/my-lab.yaml --language java --out handouts/my-lab-java

The folder must be new, empty, or an earlier handout that nobody has worked in.`;

export function define(program: Command): void {
  program
    .command("handout")
    .description("write the students' project, without the solution or the hidden checks")
    .argument("<spec>", "the lab's YAML spec")
    .addOption(languageOption("the students' language, where the lab has several"))
    .option("--out <dir>", "where it goes (default: handouts/<lab>-<language>)")
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(handout);
}

async function handout(spec: string, options: Options): Promise<void> {
  const lab = loadLab(spec);
  const [variant, ...others] = variantsOf(lab, options.language);
  if (others.length > 0) {
    const choices = lab.variants.map(({ language }) => `--language ${language}`);
    throw new InputError(`A handout is in one language. Add ${listOf(choices, "or")}.`);
  }
  const out = options.out ?? path.join("handouts", `${lab.id}-${variant.language}`);
  // An unusable folder is reported before time is spent on running the reference.
  replaceableIn(out);
  writeHandout(out, await withToolchains({ ...options, jobs: 1 }, (toolchains) => handoutOf(lab, variant, toolchains)));
  print(
    escapeControls(
      `Wrote the ${languageOf(variant.language).title} handout for ${lab.title} to ${out}.\n${handoutSummary(variant)}`,
    ),
  );
}
