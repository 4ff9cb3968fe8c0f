import { integer, mapping, type NodeWith, nonEmptyList, optional, text } from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { contentsOf, FILE_KEYS, readFiles, readWrites, WRITES_KEYS } from "../shared/file-keys.ts";
import {
  COMMAND_KEYS,
  COMPARISON_KEYS,
  DICE_KEYS,
  INPUT_KEYS,
  needsOfOutputs,
  OUTPUT_KEYS,
  readCommand,
  readComparison,
  readDice,
  readInput,
  readOutput,
} from "../shared/keys.ts";
import { answerOfProgram } from "./answer.ts";
import { judgeProgram, type ProgramCase, type ProgramLaunch } from "./judge.ts";
import { problemsOfProgram } from "./problems.ts";

const LAUNCH_KEYS = {
  args: COMMAND_KEYS.args,
  ...INPUT_KEYS,
  ...OUTPUT_KEYS,
  should: text('With `matches`: what it asks for, in words that follow "The output should".'),
  exitCode: integer("The exit code, where it isn't 0.", 0, 255),
  ...WRITES_KEYS,
};

/** Runs a program on fixed input, once or several times, and judges its output, its exit code and its files. */
export const program: CheckKind = defineKind({
  key: "run",
  category: "behaviour",
  keys: {
    ...COMMAND_KEYS,
    ...LAUNCH_KEYS,
    launches: nonEmptyList(
      "Starts of the program in one working folder, each from fresh memory.",
      mapping("One start of the program.", optional(LAUNCH_KEYS)),
    ),
    ...FILE_KEYS,
    ...COMPARISON_KEYS,
    ...DICE_KEYS,
  },
  read(check, context): ProgramCase {
    const { program } = readCommand(check, context);
    const listed = check.get("launches")?.items();
    const expectations = [...Object.keys(OUTPUT_KEYS), "writes"];
    if ([check, ...(listed ?? [])].every((node) => node.has(...expectations, "exitCode").length === 0))
      check.fail(`this check asserts nothing. Add ${listOf([...expectations, "dialogue"], "or")}.`);
    const launches = (listed ?? [check]).map(readLaunch);
    const last = launches.at(-1);
    if (listed !== undefined && last !== undefined) {
      for (const key of check.has(...Object.keys(LAUNCH_KEYS)).filter((one) => one !== "writes"))
        check.children.get(key)?.fail(`with "launches", "${key}" goes in the launch that it is meant for.`);
      // The check's own `writes` is about the folder after the last launch.
      last.writes = [...(last.writes ?? []), ...(readWrites(check).writes ?? [])];
    }
    return { program, launches, ...readFiles(check), ...readDice(check), comparison: readComparison(check) };
  },
  judge: judgeProgram,
  answerOf: answerOfProgram,
  problems: problemsOfProgram,
  needs: ({ launches }) => needsOfOutputs(launches.flatMap((launch) => [launch.output, ...contentsOf(launch)])),
});

function readLaunch(node: NodeWith<typeof LAUNCH_KEYS>): ProgramLaunch {
  const [output, should] = [readOutput(node), node.get("should")];
  if (output?.kind !== "pattern") should?.fail('"should" puts a pattern into words, so it needs "matches".');
  return {
    args: (node.get("args")?.items() ?? []).map(({ text }) => text),
    input: readInput(node),
    output: should && output?.kind === "pattern" ? { ...output, should: should.text } : output,
    exitCode: node.value.exitCode ?? 0,
    ...readWrites(node),
  };
}
