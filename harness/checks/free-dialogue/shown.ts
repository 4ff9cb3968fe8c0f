import { effectsOn } from "./effects.ts";
import type { Turn } from "./game.ts";
import type { Player } from "./player.ts";
import { tokensOf, withoutCommon } from "./screen.ts";
import { type Sweep, sweep } from "./sweep.ts";

/** The fresh draws that a turn shows as dice. */
export interface Shown {
  dice: number[];
  /** False where other draws muddle the count, so that a wrong one proves nothing. */
  sure: boolean;
}

interface Examined extends Sweep {
  index: number;
  /** The words and marks that come and go as it changes. */
  words: string[];
}

const MAX_SWEPT = 40;
const MIN_POINTS = 12;

/** Takes the plain count where it is the one `hoped` for, and otherwise looks at what each draw can do. */
export async function diceShown(player: Player, turn: Turn, hoped?: number): Promise<Shown> {
  const { numbers, wording, unseen } = await effectsOn(player, turn);
  const isPlain = numbers.length === hoped;
  if (numbers.length + wording.length > MAX_SWEPT) return { dice: numbers, sure: isPlain };
  if (isPlain && !(await examineAll(player, turn, wording)).some((draw) => isNearlyDie(draw, player)))
    return { dice: numbers, sure: true };

  // One change may have missed a draw, even one that was made just before the question.
  const game = await player.baseline(turn.input);
  const recent = unseen.filter((index) => game.draws(Math.max(turn.from - 1, 0)).includes(index));
  const missed =
    recent.length <= (hoped ?? 1) ? recent : unseen.filter((index) => game.draws(turn.from).includes(index));
  const draws = await examineAll(player, turn, [...numbers, ...wording, ...missed].slice(0, MAX_SWEPT));
  const isSteady = draws.every(({ redraws }) => !redraws);
  const live = draws.filter(({ groups }) => groups.length > 1);
  const near = live.filter((draw) => isNearlyDie(draw, player));

  if (near.length === 0) {
    // A draw with many outcomes may hold a face and more, such as a rank and a suit.
    const wide = live.filter(({ groups, wordings }) => groups.length % player.faces === 0 && wordings > 1);
    if (wide.length === hoped) return shownOf(wide, hoped > 0 || numbers.length === 0 || isSteady);
    const numeric = live.filter(({ numberings }) => numberings > 1);
    return shownOf(numeric, live.length === 0 && numbers.length === 0 && isSteady);
  }
  // Beside dice in digits, a draw that changes only words is a cheer.
  const dice = near.some(isInDigits)
    ? near.filter((draw) => near.some((other) => isInDigits(other) && isLike(draw, other)))
    : near;
  const full = dice.filter(({ groups }) => groups.length === player.faces);
  const kinds = kindsOf(dice);
  if (full.length === hoped && hoped > 0 && kindsOf(full).length === 1) return shownOf(full, true);
  const wanted = kinds.find(({ length }) => length === hoped);
  if (wanted !== undefined) return shownOf(wanted, true);

  if (hoped === 0 && dice.every(({ numberings }) => numberings === 1)) {
    // Random words of farewell are no dice, unless they are the words in which the dice were shown before.
    const earlier = await firstDraws(player, turn);
    if (earlier.length === 0) return shownOf(dice, false);
    const faces = earlier.some(isInDigits) ? earlier.filter(isInDigits) : earlier;
    if (!dice.some((draw) => faces.some((other) => isLike(draw, other)))) return shownOf([], true);
  }
  const isAlike = dice.every(({ groups }) => groups.length === dice[0]?.groups.length);
  const isMuddled = live.some((draw) => !near.includes(draw) && draw.numberings > 1);
  return shownOf(dice, kinds.length === 1 && isAlike && !isMuddled && isSteady);
}

/** A faulty die still has about the right number of faces, unlike most other draws. */
export function isNearlyDie({ groups: { length } }: Sweep, { faces }: Player): boolean {
  return length > 1 && length > faces / 2 && length < faces * 2;
}

function shownOf(dice: Examined[], sure: boolean): Shown {
  return { dice: dice.map(({ index }) => index).sort((a, b) => a - b), sure };
}

function isInDigits({ numberings, wordings, groups }: Sweep): boolean {
  return numberings > 1 && wordings < groups.length;
}

function isLike(one: Examined, other: Examined): boolean {
  return (one.numberings > 1 && other.numberings > 1) || one.words.some((word) => other.words.includes(word));
}

/** The draws, sorted into those that are shown alike. */
function kindsOf(draws: Examined[]): Examined[][] {
  return draws.reduce<Examined[][]>((kinds, draw) => {
    const joined = kinds.filter((kind) => kind.some((other) => isLike(draw, other)));
    return [...kinds.filter((kind) => !joined.includes(kind)), [...joined.flat(), draw]];
  }, []);
}

/** A few of the draws that each of the replies before this turn showed. */
async function firstDraws(player: Player, { input, from }: Turn): Promise<Examined[]> {
  const draws: Examined[] = [];
  for (let length = 0; length < from; length++) {
    const turn = { input: input.slice(0, length), from: length };
    const { numbers, wording } = await effectsOn(player, turn);
    draws.push(...(await examineAll(player, turn, [...numbers.slice(0, 1), ...wording.slice(0, 2)])));
  }
  return draws.filter((draw) => isNearlyDie(draw, player));
}

/** Leaves out a draw that turns out to belong to an earlier reply. */
async function examineAll(player: Player, turn: Turn, indexes: number[]): Promise<Examined[]> {
  const draws: Examined[] = [];
  for (const index of indexes) {
    const swept = await examine(player, turn, index);
    const pasts = swept.groups.map(({ game }) => game.observation.replies.slice(0, turn.from).map(({ text }) => text));
    if (new Set(pasts.map(String)).size > 1) continue;
    const varied = withoutCommon(swept.groups.map(({ game }) => tokensOf(game.screen(turn.from)))).flat();
    // Punctuation is shared by all sorts of sentences, so it counts only in a picture.
    const words = varied.filter((token) => /[\p{L}\p{So}]/u.test(token));
    draws.push({
      ...swept,
      index,
      words: [...new Set(words.length > 0 ? words : varied.filter((token) => /\D/.test(token)))],
    });
  }
  return draws;
}

/** A coarse sweep settles a plain die, and a draw that does little or nothing. Anything else needs a finer one. */
async function examine(player: Player, turn: Turn, index: number): Promise<Sweep> {
  const perFace = Math.max(2, Math.ceil(MIN_POINTS / player.faces));
  const coarse = await sweep(player, turn, [index], perFace);
  const { groups, numberings, redraws } = coarse;
  const isPlain =
    groups.length === player.faces && groups.every(({ hits, stretches }) => hits === perFace && stretches === 1);
  const isIdle = numberings <= 1 && groups.length <= player.faces / 2;
  return !redraws && (isPlain || isIdle) ? coarse : sweep(player, turn, [index], 5 * perFace);
}
