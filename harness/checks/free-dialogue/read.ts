import { integer, mapping, type NodeWith } from "../../model/spec-schema.ts";
import type { ReadContext } from "../kind.ts";
import {
  type ExpectedFiles,
  FILE_KEYS,
  type GivenFiles,
  readFiles,
  readWrites,
  WRITES_KEYS,
} from "../shared/file-keys.ts";
import {
  COMMAND_KEYS,
  COMPARISON_KEYS,
  type Command,
  type Comparison,
  readCommand,
  readComparison,
} from "../shared/keys.ts";
import { DIALOGUE_KEYS, FIXED_TURN_KEYS, FREE_TURN_KEYS, readTurns } from "../shared/turns.ts";

const MAX_FACES = 100;

export const KEYS = {
  ...COMMAND_KEYS,
  ...DIALOGUE_KEYS,
  ...FILE_KEYS,
  ...WRITES_KEYS,
  ...COMPARISON_KEYS,
  random: mapping("The range of a draw, in a dialogue with free wording.", {
    from: integer("The lowest.", -1e9),
    to: integer("The highest.", -1e9),
  }),
};

export type FreeTurn = NodeWith<typeof FREE_TURN_KEYS>["value"] & { type?: string };

export interface FreeDialogueCase extends Command, GivenFiles, ExpectedFiles {
  /** How the files in `writes` are compared. */
  comparison: Comparison;
  random: { from: number; to: number };
  /** The first turn is the opening, and types nothing. */
  turns: FreeTurn[];
}

export function readFreeDialogue(check: NodeWith<typeof KEYS>, context: ReadContext): FreeDialogueCase {
  const range = check.need("random");
  const { from, to } = range.value;
  if (to <= from || to - from >= MAX_FACES) range.fail(`"random" should span 2 to ${MAX_FACES} values.`);
  const turns = readTurns(check, {
    asserting: Object.keys(FREE_TURN_KEYS).filter((key) => key !== "optional"),
    refused: { keys: Object.keys(FIXED_TURN_KEYS), why: 'needs fixed wording, but "random" makes it free.' },
    read: ({ value }): Omit<FreeTurn, "type"> => value,
  });
  const files = { ...readFiles(check), ...readWrites(check) };
  for (const key of files.writes ? [] : check.has(...Object.keys(COMPARISON_KEYS)))
    check.children.get(key)?.fail(`"${key}" doesn't go with "random", unless it is for "writes".`);
  return { ...readCommand(check, context), random: { from, to }, turns, ...files, comparison: readComparison(check) };
}
