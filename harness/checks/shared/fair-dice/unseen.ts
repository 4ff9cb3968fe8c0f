import { type Draw, seededDraws } from "../../../model/dice.ts";
import type { Probe } from "./probe.ts";

/** Which of a run's draws have no effect, such as a constructor's roll that the next roll replaces. */
export interface Unseen {
  /** One for each position that was tried. */
  found: boolean[];
  /** Past those, the pattern is taken to go on. */
  at(position: number): boolean;
}

const MAX_POSITIONS = 48;

/**
 * A die can have no effect in one game and still count, as when a higher one follows it. So a draw is unseen only if
 * it changes nothing among low, high, mixed and the check's own dice. `pick` gives a draw for a fraction of the range.
 */
export async function unseenOf(
  own: number[],
  length: number,
  pick: (fraction: number, position: number) => Draw,
  probe: Probe,
): Promise<Unseen> {
  const mixed = (seed: number): number[] => Array.from({ length }, seededDraws(seed, 0)).map(({ point }) => point);
  const games: number[][] = [
    mixed(3),
    [...own, ...mixed(4)].slice(0, length),
    Array(length).fill(0),
    Array(length).fill(0.999),
    mixed(5),
  ];
  const baselines = await probe(games.map((game) => ({ draws: game.map(pick) })));
  const reached = Math.min(MAX_POSITIONS, Math.max(...baselines.map(({ drawn }) => drawn)));
  let unseen = Array.from({ length: reached }, (_, position) => position);
  for (const [index, game] of games.entries()) {
    for (const shift of [1 / 2, 1 / 6, 5 / 6]) {
      const changed = (position: number): number[] => game.with(position, ((game[position] ?? 0) + shift) % 1);
      const runs = await probe(unseen.map((position) => ({ draws: changed(position).map(pick) })));
      unseen = unseen.filter((_, at) => runs[at]?.seen === baselines[index]?.seen);
    }
  }
  const found = Array.from({ length: reached }, (_, position) => unseen.includes(position));
  const period = periodOf(found);
  const at = (position: number): boolean =>
    found[position] ?? (period > 0 && found[reached - period + ((position - reached) % period)] === true);
  return { found, at };
}

/** The length of the part that repeats, in the shortest description of these flags. It is 0 if none is seen. */
function periodOf(flags: boolean[]): number {
  for (let size = 1; size <= flags.length; size++) {
    for (let period = 1; period <= size; period++) {
      const repeats = flags.every((flag, at) => at < size || flag === flags[at - period]);
      if (repeats && flags.slice(size - period, size).includes(false)) return period;
    }
  }
  return 0;
}
