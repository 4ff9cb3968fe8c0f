import { after, type Turn } from "./game.ts";
import { failGame, type GameVerdict, reviewGame } from "./game-verdict.ts";
import { promptOf, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { altersOutput, answer, type Effect, effectOf, type Route } from "./question.ts";

/** Whether the question that this turn answered, by this route and with this effect, has stopped coming. */
export async function judgeLast(
  player: Player,
  turn: Turn,
  asked: { route: Route; effect: Effect },
): Promise<GameVerdict | undefined> {
  const game = await player.baseline(turn.input);
  if (!game.waiting) return undefined;
  const tooMany = "That should have been the last question, but the program asks it again";
  const [two, three] = await effectOf(player, turn.input, asked.route);
  if (two !== three && ((two === 2 && three === 3) || String([two, three]) === String(asked.effect))) {
    return failGame(
      await player.baseline(answer(turn.input, asked.route, "2").input),
      `${tooMany}, and rolls once more`,
    );
  }

  // It may ask and then ignore the answer, which only the words can show.
  const previous = await player.baseline(turn.input.slice(0, turn.from - 1));
  const prompt = promptOf(game);
  if (two > 0 || prompt !== promptOf(previous) || (prompt.match(/\p{L}+/gu) ?? []).length < 3) return undefined;
  for (const word of YES) if (await altersOutput(player, after(turn.input, word))) return undefined;
  const isSameReply = game.screen(turn.from).wording === previous.screen(turn.from - 1).wording;
  return isSameReply
    ? failGame(game, tooMany)
    : reviewGame(game, "The program seems to ask its question once too often");
}
