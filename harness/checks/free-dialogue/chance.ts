import type { Player } from "./player.ts";

/** Generators, whose every draw is seen, and what else a program might take its chances from. */
const GENERATOR = /rand|crypto|shuffle/i;
const OTHER_CHANCE = /uuid|date|time(?!out)|clock|instant|calendar|performance|hash(?!map|set)/i;
const LAUNCHES = 5;

export const UNKNOWN_CHANCE = "labgrade can't tell where the program's random numbers come from, or where they go";

/** Whether a game in which no draw alters the output may yet be random, in some way that we can't see. */
export async function hidesItsChance(player: Player, input: string[]): Promise<boolean> {
  const game = await player.baseline(input);
  const launches = await player.unscripted(input, LAUNCHES);
  if (launches.some((other) => other.screen(0).text !== game.screen(0).text)) return true;
  if (game.observation.errorOutput !== "") return true;
  // A program that is still asking may not have come to its dice yet, unless it has been drawing all along.
  if (game.draws(0).length > 0) return game.waiting && game.draws(1).length === 0;
  // A generator that a whole game never called is dead code, but one that the game hasn't come to may not be.
  return namesOtherChance(player) || (namesGenerator(player) && !(await player.baseline([...input, "n"])).ended);
}

export function namesGenerator(player: Player): boolean {
  return names(player, GENERATOR);
}

export function namesOtherChance(player: Player): boolean {
  return names(player, OTHER_CHANCE);
}

function names({ built }: Player, source: RegExp): boolean {
  return built.outline.routines.some(({ uses }) =>
    uses.some(({ owner, name, runs = [] }) => runs.length === 0 && source.test(`${owner}.${name}`)),
  );
}
