import { type Draw, seededDraws } from "../../../model/dice.ts";
import type { OwnDraws } from "./own-draws.ts";
import { firstVaryingNumber, middleOf, type Probe, type Probed } from "./probe.ts";
import type { Range } from "./range.ts";

/** One way in which the code may turn draws into the faces of a die. */
export interface Faces {
  /** The draw that gives each face. Without it, the script's own draws do. */
  draws?: Draw[];
  /** Nothing rests on a guess. */
  isCertain: boolean;
  /** The order was read from a number that follows the face, such as a sum, and not from the face itself. */
  isIndirect?: boolean;
}

export const AS_SCRIPTED: Faces = { isCertain: true };

/** `sweep` has a run for each kept draw. What the check expects plays no part, so no wrong answer can be fitted. */
export function facesOf(range: Range, sweep: Probed[], own: OwnDraws): Faces[] {
  return byNumber(range, sweep, own) ?? byOutcome(range, sweep, own);
}

/** Where the runs show a number that takes one value for each face, in even steps, its order is that of the faces. */
function byNumber({ sides, kept, redraws, isExact }: Range, sweep: Probed[], own: OwnDraws): Faces[] | undefined {
  const numbers = firstVaryingNumber(sweep) ?? [];
  const values = [...new Set(numbers)].sort((a, b) => a - b);
  const [least = 0, second = 0] = values;
  if (values.length !== sides || values.some((value, at) => value !== least + at * (second - least))) return undefined;

  const groups = values.map((value) => kept.filter((_, at) => numbers[at] === value));
  const sizes = groups.map(({ length }) => length);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  const isEven = largest - smallest <= (isExact ? 0 : 1);
  // The draws of a face are scattered if a remainder is taken, and each stretch can then be miscounted by one.
  const stretches = Math.ceil(numbers.filter((number, at) => number !== numbers[at - 1]).length / sides);
  const mayBeEven = isExact ? stretches > 1 && largest < 1.25 * smallest : largest - smallest <= stretches;
  if (!isEven && !mayBeEven) return [AS_SCRIPTED];

  const draws = groups.map(middleOf);
  const isIndirect = least !== 1 || second !== 2;
  const rises = !redraws && numbers.every((number, at) => number >= (numbers[at - 1] ?? 0));
  const isCertain = isEven && (!isIndirect || (sides > 2 && !own.areUsual));
  const likeliest = rises ? AS_SCRIPTED : { draws, isIndirect, isCertain };
  // A number such as the steps that are left falls as the face rises. One that is off by one is a wrong face.
  const mayFall = !own.areUsual && (least > 2 || second - least > 1);
  return mayFall ? [likeliest, { draws: draws.toReversed(), isCertain: false }] : [likeliest];
}

/** Where no number gives the face, the likely orders are tried, provided that the outcome goes by equal shares. */
function byOutcome({ sides, kept, redraws, isExact }: Range, sweep: Probed[], own: OwnDraws): Faces[] {
  if (isExact && kept.length % sides !== 0) return [AS_SCRIPTED];
  const shares = Array.from({ length: sides }, (_, face) => {
    const [from, to] = [face, face + 1].map((edge) => Math.round((edge * kept.length) / sides));
    const inner = sweep.slice(from, to).slice(...(isExact ? [] : [1, -1]));
    return { draw: middleOf(kept.slice(from, to)), outcomes: new Set(inner.map(({ seen }) => seen)) };
  });
  if (shares.some(({ outcomes }) => outcomes.size > 1)) return [AS_SCRIPTED];
  if (!redraws && !own.subtracts && risesWithFace(firstVaryingNumber(sweep) ?? [], sides)) return [AS_SCRIPTED];
  const draws = shares.map(({ draw }) => draw);
  const areAllDifferent = new Set(shares.flatMap(({ outcomes }) => [...outcomes])).size === sides;
  const turns = areAllDifferent && sides <= 6 ? [...draws.keys()] : [0];
  const orders = [draws, ...(sides > 2 ? [draws.toReversed()] : [])].flatMap((order) =>
    turns.map((turn) => [...order.slice(turn), ...order.slice(0, turn)]),
  );
  const others = areAllDifferent ? orders.slice(1) : own.areUsual ? [] : [draws.toReversed()];
  return [
    redraws ? { draws, isCertain: false } : AS_SCRIPTED,
    ...others.map((order) => ({ draws: order, isCertain: false })),
  ];
}

/** One face may be out of line, as where a pair counts double. A high first face may be a 0 that stands for the top. */
function risesWithFace(numbers: number[], sides: number): boolean {
  const steps = numbers.filter((number, at) => number !== numbers[at - 1]);
  const rises = (list: number[]): boolean => list.every((number, at) => number > (list[at - 1] ?? -1));
  return sides > 3 && steps.length >= sides - 1 && steps.some((_, at) => at > 0 && rises(steps.toSpliced(at, 1)));
}

const RUNS_A_FACE = 40;
const MAX_SIDES = 20;

/** Whether free draws show every face about equally often, though no one draw decides it, as with a shuffle. */
export async function isMadeOfSeveralDraws(sides: number, sweep: Probed[], probe: Probe): Promise<boolean> {
  if (sides > MAX_SIDES || new Set(firstVaryingNumber(sweep)).size >= sides) return false;
  const scripts = Array.from({ length: RUNS_A_FACE * sides }, (_, seed) => ({
    draws: Array.from({ length: 100 }, seededDraws(seed + 1, 0)),
  }));
  const numbers = firstVaryingNumber(await probe(scripts)) ?? [];
  const counts = Array.from({ length: sides }, (_, at) => numbers.filter((number) => number === at + 1).length);
  return (
    numbers.every((number) => number >= 1 && number <= sides) &&
    counts.every((count) => Math.abs(count - RUNS_A_FACE) <= RUNS_A_FACE / 2)
  );
}
