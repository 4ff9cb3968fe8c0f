import {
  flag,
  integer,
  mapping,
  type NodeWith,
  nonEmptyList,
  onlyTrue,
  optional,
  scalar,
} from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import { OUTPUT_KEYS } from "./keys.ts";

// Both kinds of dialogue share one schema, so that a key of the other kind gets a message that says what to change.

export const FIXED_TURN_KEYS = { ...OUTPUT_KEYS, ends: flag("Whether the program ends here.") };

export const FREE_TURN_KEYS = {
  shows: integer("How many fresh draws the reply shows, in any wording.", 0, 100),
  fair: onlyTrue("Each draw shown covers the range in `random` evenly."),
  varies: onlyTrue("Left alone, the draws differ from game to game, and can repeat within one."),
  keeps: integer("The size of a hand. If the reply shows the hand, its other draws are kept from before.", 2, 100),
  optional: onlyTrue("The program need not ask this question."),
  last: onlyTrue("The question does not come again."),
  replays: onlyTrue("The player may now start over, as often as they like, or stop."),
};

const TURN_KEYS = { type: scalar("The line to type."), ...FIXED_TURN_KEYS, ...FREE_TURN_KEYS };

export const DIALOGUE_KEYS = {
  dialogue: nonEmptyList(
    "A conversation with the program.",
    mapping("A line typed, and the reply to it. A first turn that types nothing is the opening.", optional(TURN_KEYS)),
  ),
};

interface TurnReader<Turn> {
  /** The keys that assert something. A dialogue needs at least one. */
  asserting: string[];
  /** The keys of the other kind of dialogue, and the rest of the sentence that refuses one. */
  refused: { keys: string[]; why: string };
  read(turn: NodeWith<typeof TURN_KEYS>): Turn;
}

/** The turns, with an opening put first where the spec has none. */
export function readTurns<Turn>(
  check: NodeWith<typeof DIALOGUE_KEYS>,
  { asserting, refused, read }: TurnReader<Turn>,
): (Partial<Turn> & { type?: string })[] {
  const dialogue = check.need("dialogue");
  const turns = dialogue.items().map((turn, index) => {
    for (const key of turn.has(...refused.keys)) turn.children.get(key)?.fail(`"${key}" ${refused.why}`);
    const type = turn.get("type")?.text;
    if (type === undefined && index > 0) turn.fail('only the first turn may leave out "type".');
    if (type?.includes("\n")) turn.fail('"type" takes one line. Give each line a turn of its own.');
    return { ...read(turn), type };
  });
  if (!check.children.has("writes") && dialogue.items().every((turn) => turn.has(...asserting).length === 0)) {
    dialogue.fail(`this dialogue asserts nothing. Add ${listOf(asserting, "or")} to a turn.`);
  }
  return turns[0]?.type === undefined ? turns : [{}, ...turns];
}
