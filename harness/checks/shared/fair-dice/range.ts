import { type Draw, seededDraws } from "../../../model/dice.ts";
import type { Probe } from "./probe.ts";

/** Evenly spaced draws that stand for the whole range of one kind of die. */
export interface Range {
  sides: number;
  /** Those that the code uses, in order. After any other it draws again. */
  kept: Draw[];
  redraws: boolean;
  /** There is one draw for each value that the code asked for, so shares can be compared exactly. */
  isExact: boolean;
}

/** `before` leads up to a draw of this die, and `length` draws are enough for a run. */
export async function rangeOf(sides: number, before: Draw[], length: number, probe: Probe): Promise<Range> {
  const tails = [1, 2].map((seed) => Array.from({ length }, seededDraws(seed, sides)));
  const plain = await probe(tails.map((tail) => ({ draws: [...before, ...tail] })));
  const bound = plain[0]?.bounds[before.length] ?? 0;
  // An odd count keeps the draws out of step with a remainder, as in `Math.floor(Math.random() * 600) % 6`.
  const most = Math.max(61, 4 * sides + 1);
  const isExact = bound > 0 && bound <= 2 * most;
  const size = isExact ? bound : most;
  const all = Array.from({ length: size }, (_, at) => ({ point: (at + 0.5) / size, sides: isExact ? 0 : sides }));

  // A draw is thrown away if putting it in, once or twice, changes nothing but the number of draws.
  let dropped = all;
  for (const [index, tail] of tails.entries()) {
    const times = index + 1;
    const runs = await probe(dropped.map((draw) => ({ draws: [...before, ...Array(times).fill(draw), ...tail] })));
    const { seen, drawn = 0 } = plain[index] ?? {};
    dropped = dropped.filter((_, at) => runs[at]?.seen === seen && runs[at]?.drawn === drawn + times);
  }
  const kept = all.filter((draw) => !dropped.includes(draw));
  const redraws = dropped.length > 0 && kept.length >= sides;
  return { sides, kept: redraws ? kept : all, redraws, isExact };
}

/** The kept draw at this fraction of the range. */
export function drawAt({ kept }: Range, fraction: number): Draw {
  return kept[Math.floor(fraction * kept.length)] as Draw;
}
