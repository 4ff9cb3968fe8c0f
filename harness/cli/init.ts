import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addLab, exampleLab, FIRST_LAB, newLab } from "../authoring/init.ts";
import { print } from "./shared/terminal.ts";

interface Options {
  lab: string;
  example?: string;
}

const EXAMPLES = `
Examples:
  labgrade init my-course
      a new course, with a small lab to make your own
  labgrade init --lab linked-list
      one more lab, in the course that you are in
  labgrade init my-course --example math-dice`;

export function define(program: Command): void {
  program
    .command("init")
    .description("start a course, or add a lab to one")
    .argument("[folder]", "the course's folder", ".")
    .addOption(new Option("--lab <id>", "the new lab's id").default(FIRST_LAB).argParser(idOf))
    .addOption(new Option("--example <lab>", "copy one of labgrade's own labs instead").conflicts("lab"))
    .addHelpText("after", EXAMPLES)
    .action(init);
}

function init(folder: string, { lab, example }: Options): void {
  const id = example ?? lab;
  addLab(folder, id, example === undefined ? newLab(id) : exampleLab(id));
  const where = path.resolve(folder) === process.cwd() ? "Next" : `Next, in ${folder}`;
  print(
    `Wrote specs/${id}.yaml, with its instructions, reference and sample class.\n\n` +
      `${where}:\n  labgrade validate specs/${id}.yaml\n  labgrade grade`,
  );
}

function idOf(text: string): string {
  if (/^[A-Za-z0-9][\w.-]*$/.test(text)) return text;
  throw new InvalidArgumentError("An id has letters, digits and dashes, as in linked-list.");
}
