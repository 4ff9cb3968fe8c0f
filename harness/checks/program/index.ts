import { integer } from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import { type CheckKind, defineKind } from "../kind.ts";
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
import { judgeProgram, type ProgramCase } from "./judge.ts";

/** Runs a program on fixed input, and judges its whole output and its exit code. */
export const program: CheckKind = defineKind({
  key: "run",
  category: "behaviour",
  keys: {
    ...COMMAND_KEYS,
    ...INPUT_KEYS,
    ...OUTPUT_KEYS,
    exitCode: integer("The exit code, where it isn't 0.", 0, 255),
    ...COMPARISON_KEYS,
    ...DICE_KEYS,
  },
  read(check, context): ProgramCase {
    const command = readCommand(check, context);
    const outputKeys = Object.keys(OUTPUT_KEYS);
    if (check.has(...outputKeys, "exitCode").length === 0)
      check.fail(`this check asserts nothing. Add ${listOf([...outputKeys, "dialogue"], "or")}.`);
    return {
      ...command,
      ...readDice(check),
      input: readInput(check),
      output: readOutput(check),
      exitCode: check.value.exitCode ?? 0,
      comparison: readComparison(check),
    };
  },
  judge: judgeProgram,
  needs: ({ output }) => needsOfOutputs([output]),
});
