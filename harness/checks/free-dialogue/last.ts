import { after, type Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame } from "./game-verdict.ts";
import { promptOf, questionOf, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { altersOutput, answer, type Effect, effectOf, type Route } from "./question.ts";
import { diceShown } from "./shown.ts";

const TOO_MANY = "That should have been the last question, but the program asks it again";
const SEEMS_TOO_MANY = "The program seems to ask its question once too often";

/** Whether the question has stopped coming, going by its words and by what the dialogue's own answers now do. */
export async function judgeLastAsWritten(
  player: Player,
  turn: Turn,
  typed: string[],
): Promise<GameVerdict | undefined> {
  const game = await player.baseline(turn.input);
  if (game.broke) return judgeBrokenGame(game, player);
  if (!game.waiting) return undefined;
  const isSameQuestion = questionOf(game) === questionOf(await player.baseline(turn.input.slice(0, turn.from - 1)));
  if (isSameQuestion && questionOf(game) !== "") return failGame(game, TOO_MANY);
  // Other words after a roll may offer a new game. After an answer that should stop it, nothing should roll.
  if ((await diceShown(player, turn)).dice.length > 0) return undefined;
  for (const line of new Set(typed)) {
    if (await altersOutput(player, after(turn.input, line))) return reviewGame(game, SEEMS_TOO_MANY);
  }
  return undefined;
}

/** Whether the question that this turn answered, by this route and with this effect, has stopped coming. */
export async function judgeLast(
  player: Player,
  turn: Turn,
  asked: { route: Route; effect: Effect },
): Promise<GameVerdict | undefined> {
  const game = await player.baseline(turn.input);
  if (!game.waiting) return undefined;
  const [two, three] = await effectOf(player, turn.input, asked.route);
  if (two !== three && ((two === 2 && three === 3) || String([two, three]) === String(asked.effect))) {
    return failGame(
      await player.baseline(answer(turn.input, asked.route, "2").input),
      `${TOO_MANY}, and rolls once more`,
    );
  }

  // It may ask and then ignore the answer, which only the words can show.
  const previous = await player.baseline(turn.input.slice(0, turn.from - 1));
  const prompt = promptOf(game);
  if (two > 0 || prompt !== promptOf(previous) || (prompt.match(/\p{L}+/gu) ?? []).length < 3) return undefined;
  for (const word of YES) if (await altersOutput(player, after(turn.input, word))) return undefined;
  const isSameReply = game.screen(turn.from).wording === previous.screen(turn.from - 1).wording;
  return isSameReply ? failGame(game, TOO_MANY) : reviewGame(game, SEEMS_TOO_MANY);
}
