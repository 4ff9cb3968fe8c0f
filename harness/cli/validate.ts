import type { Command } from "commander";
import type { ValidationResult } from "../authoring/validation/result.ts";
import { resultText } from "../authoring/validation/result-text.ts";
import { validate } from "../authoring/validation/validate.ts";
import { readSubmission } from "../course/intake/collect.ts";
import { Grader } from "../grading/grader.ts";
import { count } from "../model/text.ts";
import { escapeLine } from "../reporters/escape.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./shared/exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./shared/options.ts";
import { paint, print, progress } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

const EXAMPLES = `
Examples:
  labgrade validate specs/my-lab.yaml`;

export function define(program: Command): void {
  program
    .command("validate")
    .description("prove a spec against its reference, its samples and small faults")
    .argument("<spec>", "the lab's YAML spec")
    .addOption(jobsOption())
    .addOption(isolationOption())
    .addHelpText("after", EXAMPLES)
    .action(run);
}

async function run(spec: string, options: RunOptions): Promise<void> {
  const lab = loadLab(spec);
  const found: ValidationResult[] = [];
  await withToolchains(options, async (toolchains, jobs) => {
    const grader = new Grader(lab, { toolchains, findsCosts: true, readSample: readSubmission });
    try {
      for await (const { title, results } of validate({ lab, toolchains, grader, jobs, progress })) {
        print(`${[paint.bold(title), ...results.map((result) => resultText(result, paint))].join("\n")}\n\n`);
        found.push(...results);
      }
    } finally {
      await grader.close();
    }
  });

  const problems = found.filter(({ status }) => status === "failed").length;
  const isComplete = found.every(({ status }) => status !== "error");
  const title = escapeLine(lab.title);
  if (problems > 0) print(paint.red(`${title} has ${count(problems, "problem")}.`));
  if (!isComplete) print(paint.magenta(`${title} could not be validated in full: see the lines marked "!".`));
  if (problems === 0 && isComplete) print(paint.green(`${title} is valid.`));
  process.exitCode = !isComplete ? EXIT.notGraded : problems > 0 ? EXIT.wrong : EXIT.ok;
}
