import { count } from "../../model/text.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import type { Player } from "./player.ts";
import { isPause } from "./question.ts";
import { diceShown } from "./shown.ts";

/** `when` starts the sentence: "At the start". */
export async function judgeCount(
  player: Player,
  turn: Turn,
  expected: number,
  when: string,
): Promise<GameVerdict | undefined> {
  const { dice, sure } = await diceShown(player, turn, expected);
  if (dice.length === expected && sure) return undefined;
  const game = await player.baseline(turn.input);
  if (!sure) return reviewGame(game, "labgrade can't tell which of the program's draws are the ones asked for");
  if (dice.length < expected && game.waiting && (await isPause(player, turn.input)))
    return reviewGame(game, UNKNOWN_QUESTION);
  if (turn.from === 0 && dice.length > expected && dice.length % expected === 0 && expected > 1) {
    return reviewGame(game, `The program shows ${dice.length} draws at the start, perhaps for several players`);
  }
  const show = (amount: number): string => (amount === 0 ? "no new random number" : count(amount, "new random number"));
  const showed = dice.length === 0 ? "none" : dice.length;
  return {
    ...failGame(game, `${when} the program should show ${show(expected)}, but it showed ${showed}`),
    miscounted: turn,
  };
}

/** The verdict on a turn that has no draws to judge. */
export function failEmptyTurn(game: Game, turn: Turn, when: string): GameVerdict {
  return {
    ...failGame(
      game,
      `${when} the program should show new random numbers, but it shows none`,
      "No new random numbers are shown",
    ),
    miscounted: turn,
  };
}
