import path from "node:path";
import type { Command } from "commander";
import { handoutOf } from "../authoring/handout.ts";
import { replaceableIn, writeHandout } from "../authoring/handout-folder.ts";
import { starterOf } from "../languages/starter.ts";
import { InputError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { EXTENSIONS, LANGUAGE_TITLES, type Language } from "../model/language.ts";
import { stemOf } from "../model/source.ts";
import { count, listOf } from "../model/text.ts";
import { inert } from "../reporters/inert.ts";
import { loadLab } from "../spec/load.ts";
import { languageOption, variantsOf } from "./language.ts";
import { isolationOption, type RunOptions } from "./options.ts";
import { print } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";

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
  // A folder that won't do should show before the reference is run, not after.
  replaceableIn(out);
  writeHandout(out, await withToolchains({ ...options, jobs: 1 }, (toolchains) => handoutOf(lab, variant, toolchains)));
  print(
    inert(`Wrote the ${LANGUAGE_TITLES[variant.language]} handout for ${lab.title} to ${out}.\n${contents(variant)}`),
  );
}

function contents(variant: LanguageVariant): string {
  const starter = starterOf(variant).map(({ name }) => name);
  const unwritten = variant.submit.filter((names) => !starter.some((name) => names.includes(stemOf(name))));
  const hidden = variant.checks.filter((check) => check.hidden).length;
  const rows = {
    Instructions: [variant.instructionsPath === undefined ? "none, since the spec names none" : "in the README"],
    Starter: starter,
    Provided: variant.provided.map(({ name }) => name),
    "Students create": unwritten.map(([name]) => name + EXTENSIONS[variant.language]),
    Checks: [
      `${variant.checks.length - hidden} public`,
      ...(hidden > 0 ? [`${count(hidden, "hidden one")} left out`] : []),
    ],
  };
  return Object.entries(rows)
    .flatMap(([label, items]) => (items.length > 0 ? `  ${label}: ${items.join(", ")}\n` : []))
    .concat("To try it there: npm install, then npm run check")
    .join("");
}
