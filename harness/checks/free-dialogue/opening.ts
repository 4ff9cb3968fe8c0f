import { effectsOn } from "./effects.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import { NO, wordsOffered, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { altersOutput, DIRECT, effectOf, isExact } from "./question.ts";
import { diceShown } from "./shown.ts";

const STARTS = [[], [""], ["y"], ["yes"], ["Ada"], ["Ada", ""], ["Ada", "y"], ["", ""]];
/** Generators, whose every draw is seen, and what else a program might take its chances from. */
const GENERATOR = /rand|crypto|shuffle/i;
const OTHER_CHANCE = /uuid|date|time(?!out)|clock|instant|calendar|performance|hash/i;
const LAUNCHES = 5;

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

async function showsDice(player: Player, turn: Turn): Promise<boolean> {
  if ((await effectsOn(player, turn)).numbers.length > 1) return true;
  // One draw alone may be a greeting.
  const { dice, sure, inWords } = await diceShown(player, turn);
  return inWords ? dice.length > 1 : dice.length > 0 && (sure || dice.length > 1);
}

/** Whether it has gone on to the real question, from a roll that it kept to itself or a hand that it never rolled. */
async function hidesItsRoll(player: Player, game: Game): Promise<boolean> {
  const hasHand = game.draws(0).length > 1 || /(?:^|,)(\d+),\1,\1,\1\b/.test(String(game.screen(0).numbers));
  return game.waiting && hasHand && isExact(await effectOf(player, [], DIRECT));
}

async function judgeWithoutDice(player: Player, opening: Game): Promise<GameVerdict> {
  const input = opening.waiting ? ["2", "2"] : [];
  const game = await player.baseline(input);
  const words = opening.waiting ? ["", ...YES, ...NO, ...wordsOffered(opening)] : [];
  for (const lines of [input, ...words.map((word) => [word, word, "2", "2"])]) {
    if (await altersOutput(player, { input: lines, from: 0 })) return reviewGame(game, UNKNOWN_QUESTION);
  }
  const launches = await player.unscripted(input, LAUNCHES);
  const isConstant = launches.every((other) => other.screen(0).text === game.screen(0).text);
  const names = (source: RegExp): boolean =>
    player.built.outline.routines.some(({ uses }) =>
      uses.some(({ owner, name, runs = [] }) => runs.length === 0 && source.test(`${owner}.${name}`)),
    );
  // A generator that a whole game never called is dead code, but one that the game hasn't come to may not be.
  const namesChance = names(OTHER_CHANCE) || (names(GENERATOR) && !(await player.baseline([...input, "n"])).ended);
  const drew = game.draws(0).length > 0;
  // A program that is still asking may not have come to its dice yet, unless it has been drawing all along.
  const isUnderway = !game.waiting || game.draws(1).length > 0;
  if (!isConstant || game.observation.errorOutput !== "" || (drew ? !isUnderway : namesChance)) {
    return reviewGame(game, "labgrade can't tell where the program's random numbers come from, or where they go");
  }
  if (game.broke && !drew) return judgeBrokenGame(game, player);
  return failGame(
    game,
    drew
      ? "The output should show the numbers that the program draws, but it is the same whatever they are"
      : "The program should draw random numbers, but it draws none and prints the same every time",
  );
}
