import { hidesItsChance, UNKNOWN_CHANCE } from "./chance.ts";
import { effectsOn } from "./effects.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import { NO, wordsOffered, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { altersOutput, DIRECT, showsAsAsked } from "./question.ts";
import { diceShown } from "./shown.ts";

export const STARTS = [[], [""], ["y"], ["yes"], ["Ada"], ["Ada", ""], ["Ada", "y"], ["", ""]];

/** The turn in which the program first shows its draws, after a guess at whatever it asks before that. */
export function findOpening(player: Player): Promise<Turn | GameVerdict> {
  return player.remember(["opening"], async () => {
    const game = await player.baseline([]);
    if (game.broke) return judgeBrokenGame(game, player);
    for (const input of game.waiting ? STARTS : [[]]) {
      const turn = { input, from: 0 };
      if (await showsDice(player, turn)) return turn;
      if (input.length === 0 && (await hidesItsRoll(player, game))) return turn;
    }
    return judgeWithoutDice(player, game);
  });
}

export async function showsDice(player: Player, turn: Turn): Promise<boolean> {
  if ((await effectsOn(player, turn)).numbers.length > 1) return true;
  // One draw alone may be a greeting.
  const { dice, sure } = await diceShown(player, turn);
  return dice.length > 1 || (dice.length > 0 && sure);
}

/** Whether it has gone on to the real question, from a roll that it kept to itself or a hand that it never rolled. */
async function hidesItsRoll(player: Player, game: Game): Promise<boolean> {
  const hasHand = game.draws(0).length > 1 || /(?:^|,)(\d+),\1,\1,\1\b/.test(String(game.screen(0).numbers));
  return game.waiting && hasHand && (await showsAsAsked(player, [], DIRECT));
}

async function judgeWithoutDice(player: Player, opening: Game): Promise<GameVerdict> {
  const input = opening.waiting ? ["2", "2"] : [];
  const game = await player.baseline(input);
  const words = opening.waiting ? ["", ...YES, ...NO, ...wordsOffered(opening)] : [];
  for (const lines of [input, ...words.map((word) => [word, word, "2", "2"])]) {
    if (await altersOutput(player, { input: lines, from: 0 })) return reviewGame(game, UNKNOWN_QUESTION);
  }
  if (await hidesItsChance(player, input)) return reviewGame(game, UNKNOWN_CHANCE);
  const drew = game.draws(0).length > 0;
  if (game.broke && !drew) return judgeBrokenGame(game, player);
  return failGame(
    game,
    drew
      ? "The output should show the numbers that the program draws, but it is the same whatever they are"
      : "The program should draw random numbers, but it draws none and prints the same every time",
  );
}
