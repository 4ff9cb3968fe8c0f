import { failEmptyTurn } from "./count.ts";
import { effectsOn } from "./effects.ts";
import { judgeFaces } from "./faces.ts";
import type { Turn } from "./game.ts";
import { type GameVerdict, judgeBrokenGame, reviewGame, UNREADABLE } from "./game-verdict.ts";
import { findNoValue } from "./names.ts";
import type { Player } from "./player.ts";
import { coversRange, readingsOf } from "./readings.ts";
import { diceShown, isNearlyDie } from "./shown.ts";
import { type Sweep, sweep } from "./sweep.ts";

/** Near both ends of a face's interval, since the middle alone hides a wrong rounding. */
const ENDS = [0.01, 0.99];
const POINTS_PER_FACE = 20;
const MIN_POINTS = 120;

/** Whether each draw that the turn shows covers the range, and evenly. `hoped` is how many there should be. */
export async function judgeFairness(
  player: Player,
  turn: Turn,
  hoped: number | undefined,
  when: string,
): Promise<GameVerdict | undefined> {
  const { numbers, wording } = await effectsOn(player, turn);
  if (numbers.length > 0 && wording.length === 0 && (await isPlainlyFair(player, turn, numbers))) return undefined;

  const { dice, sure } = await diceShown(player, turn, hoped);
  const game = await player.baseline(turn.input);
  const perFace = Math.max(POINTS_PER_FACE, Math.ceil(MIN_POINTS / player.faces));
  if (dice.length === 0) {
    // A draw that crashes the program has no outcome to be counted by.
    const made = game.draws(turn.from);
    const broken = made.length > 0 ? (await sweep(player, turn, made, 2)).broken : undefined;
    if (broken !== undefined) return judgeBrokenGame(broken, player);
    return sure ? failEmptyTurn(game, turn, when) : reviewGame(game, UNREADABLE);
  }
  if (await isPlainlyFair(player, turn, dice)) return undefined;

  // All at once is enough to pass an unusual die, but only one at a time can show which is at fault.
  let isUnread = false;
  let triedTogether = dice.length === 1;
  for (const index of dice) {
    const alone = await sweep(player, turn, [index], perFace);
    if (alone.broken !== undefined) return judgeBrokenGame(alone.broken, player);
    const finding = judgeFaces(player, turn, alone.groups, 1);
    const isFault = typeof finding !== "string" && !(await mayLoseFaces(player, turn, index, alone));
    if (isFault && isNearlyDie(alone, player) && !alone.redraws) return finding;
    if (!triedTogether) {
      triedTogether = true;
      const together = await sweep(player, turn, dice, perFace);
      if (together.broken !== undefined) return judgeBrokenGame(together.broken, player);
      if (judgeFaces(player, turn, together.groups, dice.length) === "fair") return undefined;
    }
    // A draw with few outcomes may be only a part of a die, and one with many may be several dice or none.
    const mayBeOther = !isNearlyDie(alone, player) && dice.length !== (hoped ?? 1);
    if (isFault && !mayBeOther) return finding;
    isUnread ||= finding !== "fair";
    if (isUnread) break;
  }
  return isUnread ? reviewGame(game, UNREADABLE) : undefined;
}

/** Whether a right draw might show too few faces here, because it is drawn again on a clash or is dealt from a pack. */
async function mayLoseFaces(
  player: Player,
  turn: Turn,
  index: number,
  { groups, redraws, wordings }: Sweep,
): Promise<boolean> {
  const lost = player.faces - groups.length;
  if (lost <= 0) return false;
  if (redraws) return lost > 1 || wordings > 1;
  const { numbers, wording } = await effectsOn(player, { input: turn.input, from: 0 });
  const earlier = [...numbers, ...wording].filter((other) => other < index);
  if (lost !== earlier.length) return false;
  // In a pack, the first draw has all the faces.
  const first = await sweep(player, { input: turn.input, from: 0 }, [Math.min(...earlier)], 4);
  return first.groups.length >= player.faces && (wordings > 1 || player.faces > 6);
}

async function isPlainlyFair(player: Player, turn: Turn, indexes: number[]): Promise<boolean> {
  const { faces: sides, lowest } = player;
  const changes = ENDS.flatMap((end) =>
    Array.from({ length: sides }, (_, face) => ({ indexes, draw: { point: (face + end) / sides, sides } })),
  );
  const games = await player.remember(["ends", turn, indexes], () => player.changed(turn.input, changes));
  const screens = games.map((game) => game.screen(turn.from));
  if (games.some((game) => game.broke) || findNoValue(screens) !== undefined) return false;
  const [low, high] = [screens.slice(0, sides), screens.slice(sides)];
  if (low.every(({ text }, face) => text === high[face]?.text) && new Set(low.map(({ text }) => text)).size === sides) {
    const groups = games.slice(0, sides).map((game) => ({ game, hits: 1, stretches: 1 }));
    return judgeFaces(player, turn, groups, indexes.length) === "fair";
  }
  return [low, high].every((end) =>
    readingsOf(end, indexes.length, lowest).some((values) => coversRange(values, player)),
  );
}
