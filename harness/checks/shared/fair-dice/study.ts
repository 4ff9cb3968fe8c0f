import { type Draw, seededDraws } from "../../../model/dice.ts";
import { AS_SCRIPTED, type Faces, facesOf, isMadeOfSeveralDraws } from "./faces.ts";
import type { OwnDraws } from "./own-draws.ts";
import type { Probe } from "./probe.ts";
import { drawAt, type Range, rangeOf } from "./range.ts";
import { type Unseen, unseenOf } from "./unseen.ts";

/** How a student's code uses its draws, as far as runs can show. */
export interface Study {
  /** For each number of sides, the ways in which draws may become faces, the likeliest first. */
  faces: Map<number, Faces[]>;
  unseen: Unseen;
  /** A draw that the code doesn't throw away, at this fraction of a die's range. */
  draw(fraction: number, sides: number): Draw;
  hasDieOfSeveralDraws(): Promise<boolean>;
}

const MAX_SIDES = 120;
const MAX_KINDS = 4;

/** `dice` are the draws of the run that failed. There is at least one. */
export async function study(dice: Draw[], own: OwnDraws, probe: Probe): Promise<Study> {
  const length = Math.min(4 * dice.length + 60, 1000);
  const kinds = [...new Set(dice.map(({ sides }) => sides))].filter((sides) => sides > 1 && sides <= MAX_SIDES);
  const ranges = new Map<number, Range>();
  const draw = (fraction: number, sides: number): Draw => {
    const range = ranges.get(sides);
    return range === undefined ? { point: Math.max(fraction, 1e-6), sides } : drawAt(range, fraction);
  };
  const firstOf = (sides: number): number => dice.findIndex((die) => die.sides === sides);
  for (const sides of kinds.slice(0, MAX_KINDS)) {
    const before = dice.slice(0, firstOf(sides)).map((die) => draw(die.point, die.sides));
    ranges.set(sides, await rangeOf(sides, before, length, probe));
  }

  const pick = (fraction: number, position: number): Draw =>
    draw(fraction, (dice[position] ?? dice.at(-1))?.sides ?? 0);
  const points = dice.map(({ point }) => point);
  const unseen = await unseenOf(points, length, pick, probe);

  const game = Array.from({ length }, seededDraws(3, 0)).map(({ point }, position) => pick(point, position));
  const seen = [...game.keys()].filter((position) => !unseen.at(position));
  const faces = new Map<number, Faces[]>();
  let hasDieOfSeveralDraws = async (): Promise<boolean> => false;
  for (const [sides, range] of ranges) {
    const position = seen[firstOf(sides)] ?? 0;
    const sweep = await probe(range.kept.map((kept) => ({ draws: game.with(position, kept) })));
    faces.set(sides, facesOf(range, sweep, own));
    if (sides === dice[0]?.sides) hasDieOfSeveralDraws = () => isMadeOfSeveralDraws(sides, sweep, probe);
  }
  for (const { sides } of dice) if (!faces.has(sides)) faces.set(sides, [AS_SCRIPTED]);
  return { faces, unseen, draw, hasDieOfSeveralDraws };
}
