import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { slugOf } from "../authoring/import/checks.ts";
import { importProject } from "../authoring/import/index.ts";
import { addLab, assertFree, exampleLab, FIRST_LAB, newLab } from "../authoring/init.ts";
import { InputError } from "../model/errors.ts";
import { count } from "../model/text.ts";
import { escapeLine } from "../reporters/escape.ts";
import { print } from "./shared/terminal.ts";
import { withToolchains } from "./shared/toolchains.ts";

interface Options {
  lab?: string;
  from?: string;
  example?: string;
}

const EXAMPLES = `
Examples:
  labgrade init my-course
      a new course, with a small lab to make your own
  labgrade init --lab linked-list
      one more lab, in the course that you are in
  labgrade init my-course --from ~/labs/linked-list
      a lab with a check for each of a project's JUnit, vitest or Jest tests
  labgrade init my-course --example math-dice`;

export function define(program: Command): void {
  program
    .command("init")
    .description("start a course, or add a lab to one")
    .argument("[folder]", "the course's folder", ".")
    .addOption(
      new Option("--lab <id>", `the new lab's id (default: ${FIRST_LAB}, or the project's name)`).argParser(idOf),
    )
    .addOption(new Option("--example <lab>", "copy one of labgrade's own labs instead").conflicts("lab"))
    .addOption(new Option("--from <project>", "make the lab of a solved project and its tests").conflicts("example"))
    .addHelpText("after", EXAMPLES)
    .action(init);
}

async function init(folder: string, { lab, example, from }: Options): Promise<void> {
  if (from !== undefined) return initFrom(folder, from, lab);
  const id = example ?? lab ?? FIRST_LAB;
  addLab(folder, id, example === undefined ? newLab(id) : exampleLab(id));
  const where = path.resolve(folder) === process.cwd() ? "Next" : `Next, in ${folder}`;
  print(
    `Wrote specs/${id}.yaml, with its instructions, reference and sample class.\n\n` +
      `${where}:\n  labgrade validate specs/${id}.yaml\n  labgrade grade`,
  );
}

async function initFrom(folder: string, project: string, lab: string | undefined): Promise<void> {
  const id = lab ?? (slugOf(path.basename(path.resolve(project))) || FIRST_LAB);
  if ((path.resolve(folder) + path.sep).startsWith(path.resolve(project) + path.sep))
    throw new InputError(`The course would be inside the project, which is only read. Name a folder outside it.`);
  assertFree(folder, id);
  const { files, checks, notes } = await withToolchains({ ownWork: true }, (tools) =>
    importProject(project, id, tools),
  );
  addLab(folder, id, files);
  const spec = path.join(folder, "specs", `${id}.yaml`);
  print(
    `Wrote ${spec}, with ${count(checks, "check")}.\n\n${notes.map((note) => `- ${escapeLine(note)}`).join("\n")}\n\n` +
      `Next:\n  labgrade validate ${spec}\n  labgrade grade ${spec} SUBMISSIONS`,
  );
}

function idOf(text: string): string {
  if (/^[A-Za-z0-9][\w.-]*$/.test(text)) return text;
  throw new InvalidArgumentError("An id has letters, digits and dashes, as in linked-list.");
}
