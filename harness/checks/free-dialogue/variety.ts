import { failEmptyTurn } from "./count.ts";
import { effectsOn } from "./effects.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame } from "./game-verdict.ts";
import type { Player } from "./player.ts";
import { withoutCommon } from "./screen.ts";

const MIN_LAUNCHES = 20;
/** How rarely a right program may be failed by bad luck. */
const RISK = 1e-9;

/**
 * Whether the program, left to its own generators and clock, draws afresh in each game and for each die.
 * `planned` is all that the dialogue is likely to type, so that its turns can share their launches.
 */
export async function judgeVariety(
  player: Player,
  turn: Turn,
  planned: string[],
  when: string,
): Promise<GameVerdict | undefined> {
  // A single coin needs more launches than a die to rule out luck.
  const launches = Math.max(MIN_LAUNCHES, Math.ceil(-Math.log(RISK) / Math.log(player.faces)) + 1);
  const isPlanned = turn.input.every((line, index) => planned[index] === line);
  const shared = await player.unscripted(isPlanned ? planned : turn.input, launches);
  // A game that passes a limit in a later turn stands in for the launches after it.
  const isCut = shared.some((game) => game.broke);
  const launched = (isCut ? await player.unscripted(turn.input, launches) : shared).map((game) =>
    game.upTo(turn.input),
  );
  const broken = launched.find((game) => game.broke);
  if (broken !== undefined) return judgeBrokenGame(broken, player);
  const games = launched.filter((game) => game.complete);
  const [first] = games;
  if (first === undefined || games.length < launches / 2)
    return reviewGame(launched[0] as Game, "The program seldom gets this far");

  const { numbers, wording } = await effectsOn(player, turn);
  const dice = numbers.length > 0 ? numbers : wording;
  const isLuck = (chance: number): boolean => chance ** games.length > RISK;
  const pointsOf = (game: Game): (number | undefined)[] => dice.map((index) => game.observation.draws[index]?.point);
  const looksOf = (game: Game): string => game.screen(turn.from).text;
  const isConstant = (read: (game: Game) => unknown): boolean =>
    new Set(games.map((game) => String(read(game)))).size === 1;
  const isLogged = dice.length > 0 && games.every((game) => !pointsOf(game).includes(undefined));

  // The draws themselves are compared too, as a timestamp would make any two games look different.
  if (isConstant(looksOf) || (isLogged && isConstant(pointsOf))) {
    if (dice.length === 0) return failEmptyTurn(first, turn, when);
    const what = `Games should differ, but ${games.length} launches all showed the same`;
    return isLuck(player.faces ** -dice.length) ? reviewGame(first, what) : failGame(first, what);
  }
  if (
    isLogged &&
    dice.length > 1 &&
    !isLuck(player.faces ** (1 - dice.length)) &&
    games.every((game) => new Set(pointsOf(game)).size === 1)
  ) {
    return failGame(
      first,
      `Each number should be drawn on its own, but in ${games.length} launches all of a roll's were equal`,
    );
  }
  // A generator that is given one seed for every roll starts each of them with the game's first draws.
  const startsOver = (game: Game): boolean =>
    pointsOf(game).every((point, index) => dice[index] !== index && point === game.observation.draws[index]?.point);
  if (isLogged && !isLuck(player.faces ** -dice.length) && games.every(startsOver)) {
    return failGame(
      first,
      `Each roll should be drawn afresh, but in ${games.length} launches this one repeated the first`,
    );
  }
  const allDiffer = numbers.reduce((chance, _, index) => chance * Math.max(0, 1 - index / player.faces), 1);
  const hands = withoutCommon(games.map((game) => game.screen(turn.from).numbers)).map((list) =>
    list.filter((value) => Number.isInteger(value) && value >= player.lowest && value < player.lowest + player.faces),
  );
  if (
    !isLuck(allDiffer) &&
    hands.every((hand) => hand.length >= numbers.length && new Set(hand).size === hand.length)
  ) {
    return failGame(
      first,
      `Each number should be drawn on its own, but in ${games.length} launches no two of a roll's were ever equal`,
    );
  }
  return undefined;
}
