import type { Withheld } from "../model/grade.ts";
import type { Frozen } from "../model/lab.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { pathOf, readText } from "./files.ts";

/** The file that a spec's `frozen` names. */
export interface AnswersFile {
  formatVersion: 1;
  answers: Frozen["answers"];
}

export function readFrozen(frozen: SpecNode, folder: string): Frozen {
  const name = frozen.need("answers");
  const { formatVersion = 0, answers } = parse(readText(pathOf(name, folder, "file"))) ?? {};
  if (formatVersion > 1) name.fail(`${name.text} is for a newer labgrade. Run "npm install" to get it.`);
  if (formatVersion !== 1 || !answers) return name.fail(`${name.text} is damaged. Get a fresh copy of it.`);
  return { answers, withheld: frozen.read<Withheld>("withheld") };
}

function parse(text: string): Partial<AnswersFile> | undefined {
  try {
    return JSON.parse(text) as Partial<AnswersFile>;
  } catch {
    return undefined;
  }
}
