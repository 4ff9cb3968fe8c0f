import { effectsOn } from "./effects.ts";
import type { Turn } from "./game.ts";
import type { Player } from "./player.ts";
import { type Sweep, sweep } from "./sweep.ts";

/** The fresh draws that a turn shows as dice. */
export interface Shown {
  dice: number[];
  /** False where other draws muddle the count, so that a wrong one proves nothing. */
  sure: boolean;
  /** As pictures or words, so that their faces can't be read. */
  inWords: boolean;
}

const MAX_SWEPT = 40;

/** Takes the plain count where it is the one `hoped` for, and otherwise looks at what each draw can do. */
export async function diceShown(player: Player, turn: Turn, hoped?: number): Promise<Shown> {
  const { numbers, wording, unseen } = await effectsOn(player, turn);
  if (numbers.length === hoped) return { dice: numbers, sure: true, inWords: false };
  if (numbers.length + wording.length > MAX_SWEPT) return { dice: numbers, sure: false, inWords: false };

  const fresh = (await player.baseline(turn.input)).draws(turn.from);
  const candidates = [...numbers, ...wording, ...unseen.filter((index) => fresh.includes(index))].slice(0, MAX_SWEPT);
  const draws: (Sweep & { index: number })[] = [];
  for (const index of candidates) draws.push({ index, ...(await examine(player, turn, index)) });

  const { faces } = player;
  const indexesOf = (some: typeof draws): number[] => some.map(({ index }) => index).sort((a, b) => a - b);
  const numeric = draws.filter(({ groups }) => groups.length > 1);
  if (numeric.length === 0) {
    const pictures = draws.filter(({ wordings }) => wordings === faces);
    const quiet = numbers.length === 0 && draws.every(({ wordings, redraws }) => wordings <= 1 && !redraws);
    return { dice: indexesOf(pictures), sure: quiet || pictures.length === hoped, inWords: pictures.length > 0 };
  }

  const full = numeric.filter(({ groups }) => groups.length === faces);
  if (full.length === hoped) return { dice: indexesOf(full), sure: true, inWords: false };
  const near = numeric.filter((draw) => isNearlyDie(draw, player));
  const alike = numeric.every(({ groups }) => groups.length === numeric[0]?.groups.length);
  const sure = alike && near.length === numeric.length && draws.every(({ redraws }) => !redraws);
  return { dice: indexesOf(near.length > 0 ? near : numeric), sure, inWords: false };
}

/** A faulty die still has about the right number of faces, unlike a coin toss or a randomly chosen greeting. */
export function isNearlyDie({ groups: { length }, wordings }: Sweep, { faces }: Player): boolean {
  return length === faces || (length > faces / 2 && length < faces * 2 && wordings < length);
}

/** A coarse sweep settles a plain die, and a draw that does nothing. Anything else needs a finer one. */
async function examine(player: Player, turn: Turn, index: number): Promise<Sweep> {
  const coarse = await sweep(player, turn, [index], 2);
  const { groups, wordings, redraws } = coarse;
  const isPlain =
    groups.length === player.faces && groups.every(({ hits, stretches }) => hits === 2 && stretches === 1);
  const isIdle = groups.length <= 1 && (wordings <= 1 || wordings === player.faces);
  return !redraws && (isPlain || isIdle) ? coarse : sweep(player, turn, [index], 10);
}
