import { integer, mapping, type NodeWith } from "../../model/spec-schema.ts";
import type { ReadContext } from "../kind.ts";
import { COMMAND_KEYS, type Command, readCommand } from "../shared/keys.ts";
import { DIALOGUE_KEYS, FIXED_TURN_KEYS, FREE_TURN_KEYS, readTurns } from "../shared/turns.ts";

const MAX_FACES = 100;

export const KEYS = {
  ...COMMAND_KEYS,
  ...DIALOGUE_KEYS,
  random: mapping("The range of a draw, in a dialogue with free wording.", {
    from: integer("The lowest.", -1e9),
    to: integer("The highest.", -1e9),
  }),
};

export type FreeTurn = NodeWith<typeof FREE_TURN_KEYS>["value"] & { type?: string };

export interface FreeDialogueCase extends Command {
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
  return { ...readCommand(check, context), random: { from, to }, turns };
}
