import type { Verdict } from "../../model/verdict.ts";
import { failure, judgeEnding } from "../shared/ending.ts";
import type { Game, Turn } from "./game.ts";
import type { Player } from "./player.ts";

/** A verdict short of a pass, with the game that shows it. */
export interface GameVerdict {
  verdict: Verdict;
  game: Game;
  /** The turn that showed too many draws or too few, where that is the fault. */
  miscounted?: Turn;
}

export function failGame(game: Game, what: string, obstacle?: string): GameVerdict {
  return { game, verdict: { ...failure(what), obstacle } };
}

export function reviewGame(game: Game, what: string): GameVerdict {
  return { game, verdict: { status: "review", message: `${what}, so a person will look at it.`, cause: what } };
}

export function judgeBrokenGame(game: Game, { built }: Player): GameVerdict {
  return { game, verdict: judgeEnding(game.observation.ending, "The program", built) };
}

export const UNKNOWN_QUESTION = "The program asks something that labgrade can't follow";
export const UNREADABLE = "The program shows its draws in a way that labgrade can't read";
export const GUESSED = "labgrade had to guess at a question of the program's own";
