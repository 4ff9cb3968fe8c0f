import { type CheckKind, defineKind } from "../kind.ts";
import { contentsOf, FILE_KEYS, readFiles, readWrites, WRITES_KEYS } from "../shared/file-keys.ts";
import {
  COMMAND_KEYS,
  COMPARISON_KEYS,
  DICE_KEYS,
  needsOfOutputs,
  readCommand,
  readComparison,
  readDice,
  readOutput,
} from "../shared/keys.ts";
import { DIALOGUE_KEYS, FIXED_TURN_KEYS, FREE_TURN_KEYS, readTurns } from "../shared/turns.ts";
import { answerOfDialogue } from "./answer.ts";
import { type DialogueCase, judgeDialogue } from "./judge.ts";

/** A dialogue with fixed wording, in which each reply is compared on its own. */
export const dialogue: CheckKind = defineKind({
  key: "dialogue",
  category: "behaviour",
  keys: { ...COMMAND_KEYS, ...DIALOGUE_KEYS, ...FILE_KEYS, ...WRITES_KEYS, ...COMPARISON_KEYS, ...DICE_KEYS },
  read: (check, context): DialogueCase => ({
    ...readCommand(check, context),
    ...readDice(check),
    ...readFiles(check),
    ...readWrites(check),
    turns: readTurns(check, {
      asserting: Object.keys(FIXED_TURN_KEYS),
      refused: { keys: Object.keys(FREE_TURN_KEYS), why: 'needs free wording. Give the check a "random" range.' },
      read: (turn) => ({ output: readOutput(turn), ends: turn.value.ends }),
    }),
    comparison: readComparison(check),
  }),
  judge: judgeDialogue,
  answerOf: answerOfDialogue,
  needs: (one) => needsOfOutputs([...one.turns.map(({ output }) => output), ...contentsOf(one)]),
});
