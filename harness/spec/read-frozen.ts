import { type Static, Type } from "@sinclair/typebox";
import { Meaning } from "../model/code-name.ts";
import type { Frozen } from "../model/lab.ts";
import { Observation } from "../model/run.ts";
import type { NodeOf } from "../model/spec-schema.ts";
import { parseMessage } from "../sandbox/message.ts";
import { pathOf, readText } from "./files.ts";
import type { FROZEN } from "./schema.ts";

/** The version that is written. It also says how the answers are keyed: see `grading/answer-key.ts`. */
export const ANSWERS_VERSION = 2;

const NAMED_TEXT = { name: Type.String(), text: Type.String() };
const Versioned = Type.Object({ formatVersion: Type.Integer({ minimum: 1 }) });

/** The file that a spec's `frozen` names. */
export type AnswersFile = Static<typeof AnswersFile>;
const AnswersFile = Type.Object({
  ...Versioned.properties,
  answers: Type.Record(Type.String(), Type.Array(Observation)),
  meanings: Type.Optional(Type.Record(Type.String(), Meaning)),
  starter: Type.Optional(Type.Array(Type.Object(NAMED_TEXT))),
  solution: Type.Optional(Type.Array(Type.Object({ ...NAMED_TEXT, path: Type.String() }))),
  mutants: Type.Optional(Type.Array(Type.Object({ ...NAMED_TEXT, method: Type.String() }))),
  bugs: Type.Optional(
    Type.Array(Type.Object({ explains: Type.String(), answers: Type.Record(Type.String(), Type.String()) })),
  ),
});

export function readFrozen(frozen: NodeOf<typeof FROZEN>, folder: string): Frozen {
  const name = frozen.need("answers");
  const json = readText(pathOf(name, folder, "file"));
  const file = parseMessage(AnswersFile, json);
  const version = (file ?? parseMessage(Versioned, json))?.formatVersion ?? 0;
  if (version > ANSWERS_VERSION) name.fail(`${name.text} is for a newer labgrade. Run "npm install" to get it.`);
  if (file === undefined) return name.fail(`${name.text} is damaged. Get a fresh copy of it.`);
  const { answers, meanings, starter, solution, mutants, bugs } = file;
  return { version, answers, meanings, starter, solution, mutants, bugs, withheld: frozen.value.withheld };
}
