import type { Command } from "commander";
import type { ValidationResult } from "../authoring/validation/result.ts";
import { validate } from "../authoring/validation/validate.ts";
import { Grader } from "../grading/grader.ts";
import { count } from "../model/text.ts";
import { inert, inertLine } from "../reporters/inert.ts";
import { indent, markOf } from "../reporters/terminal/paint.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./exit.ts";
import { isolationOption, jobsOption, type RunOptions } from "./options.ts";
import { paint, print, progress } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";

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
    const grader = new Grader(lab, { toolchains });
    try {
      for await (const { title, results } of validate({ lab, toolchains, grader, jobs, progress })) {
        print(`${[paint.bold(title), ...results.map(resultText)].join("\n")}\n\n`);
        found.push(...results);
      }
    } finally {
      await grader.close();
    }
  });

  const problems = found.filter(({ status }) => status === "failed").length;
  const isWhole = found.every(({ status }) => status !== "error");
  const title = inertLine(lab.title);
  if (problems > 0) print(paint.red(`${title} has ${count(problems, "problem")}.`));
  if (!isWhole) print(paint.magenta(`${title} could not be validated in full: see the lines marked "!".`));
  if (problems === 0 && isWhole) print(paint.green(`${title} is valid.`));
  process.exitCode = !isWhole ? EXIT.notGraded : problems > 0 ? EXIT.wrong : EXIT.ok;
}

function resultText({ status, text, details = [], diff }: ValidationResult): string {
  const signed = (sign: string, code: string): string[] => code.split("\n").map((line) => `${sign} ${inert(line)}`);
  const changes =
    diff === undefined ? [] : [...signed("-", diff.before).map(paint.red), ...signed("+", diff.after).map(paint.green)];
  const body = [inert(text), ...changes, ...details.map(inert)].join("\n");
  return `${status === "tally" ? " " : markOf(status, paint)} ${indent(body, 2).trimStart()}`;
}
