import { listOf } from "../../model/text.ts";
import { effectsOn } from "./effects.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, IN_WORDS, judgeBrokenGame, reviewGame } from "./game-verdict.ts";
import type { Player } from "./player.ts";
import { digitsOf, occurrences, withoutCommon } from "./screen.ts";
import { diceShown, isNearlyDie } from "./shown.ts";
import { type Sweep, type SweepGroup, sweep } from "./sweep.ts";

/** Near both ends of a face's interval, since the middle alone hides a wrong rounding. */
const ENDS = [0.01, 0.99];
const POINTS_PER_FACE = 20;
/** What is printed where a table of faces is read one place past its end. */
const NO_VALUE = /\b(?:undefined|NaN|null)\b/g;

/** Whether each draw that the turn shows covers the range, and evenly. `hoped` is how many there should be. */
export async function judgeFairness(
  player: Player,
  turn: Turn,
  hoped: number | undefined,
): Promise<GameVerdict | undefined> {
  const { numbers } = await effectsOn(player, turn);
  if (numbers.length > 0 && (await isPlainlyFair(player, turn, numbers))) return undefined;

  // Most faults are in every die, so the first die is usually enough to show one.
  if (numbers.length > 0 && numbers.length === (hoped ?? numbers.length)) {
    const first = await sweep(player, turn, numbers.slice(0, 1), POINTS_PER_FACE);
    const finding = judgeSweep(player, turn, first, 1);
    if (typeof finding !== "string" && isNearlyDie(first, player) && !first.redraws && !first.broken) return finding;
  }

  const { dice, sure, inWords } = await diceShown(player, turn, hoped);
  const game = await player.baseline(turn.input);
  if (inWords || (dice.length === 0 && !sure)) return reviewGame(game, IN_WORDS);
  if (dice.length === 0) return failGame(game, "The program should show new random numbers here, but it shows none");
  if (await isPlainlyFair(player, turn, dice)) return undefined;
  // All at once is enough to pass an unusual die, but only one at a time can show which is at fault.
  const together = await sweep(player, turn, dice, POINTS_PER_FACE);
  if (together.broken === undefined && judgeSweep(player, turn, together, dice.length) === "fair") return undefined;

  for (const index of dice) {
    const alone = await sweep(player, turn, [index], POINTS_PER_FACE);
    if (alone.broken !== undefined) return judgeBrokenGame(alone.broken, player);
    const finding = judgeSweep(player, turn, alone, 1);
    // A draw with few outcomes may be only a part of a die, and drawing again on a clash hides faces from a sweep.
    const mayBePart = alone.groups.length <= player.faces / 2 && dice.length !== hoped;
    const mayBeHidden = alone.redraws && alone.groups.length < player.faces - 1;
    if (typeof finding !== "string" && !mayBePart && !mayBeHidden) return finding;
    if (finding !== "fair") return reviewGame(game, IN_WORDS);
  }
  return together.broken && judgeBrokenGame(together.broken, player);
}

async function isPlainlyFair(player: Player, turn: Turn, indexes: number[]): Promise<boolean> {
  const { faces: sides, lowest } = player;
  const changes = ENDS.flatMap((end) =>
    Array.from({ length: sides }, (_, face) => ({ indexes, draw: { point: (face + end) / sides, sides } })),
  );
  const games = await player.remember(["ends", turn, indexes], () => player.changed(turn.input, changes));
  if (games.some((game) => game.broke)) return false;
  return [games.slice(0, sides), games.slice(sides)].every((end) =>
    readingsOf(end, turn, indexes.length, lowest).some((values) => coversRange(values, player)),
  );
}

function judgeSweep(
  player: Player,
  turn: Turn,
  { groups, wordings }: Sweep,
  dice: number,
): GameVerdict | "fair" | "unread" {
  const { lowest, faces } = player;
  const readings = readingsOf(
    groups.map(({ game }) => game),
    turn,
    dice,
    lowest,
  );
  const values = readings.find((reading) => coversRange(reading, player)) ?? readings[0];
  const gameOf = (index: number): Game => (groups[index] as SweepGroup).game;
  const range = `Each random number should be from ${lowest} to ${lowest + faces - 1}`;
  if (values === undefined || groups.length < 2) {
    const blanks = groups.map(({ game }) => game.screen(turn.from).text.match(NO_VALUE) ?? []);
    const blank = blanks.findIndex((words) => blanks.every((other) => other === words || other.length < words.length));
    if (blank === -1 || groups.length !== faces) return "unread";
    return failGame(gameOf(blank), `${range}, but the program can show ${blanks[blank]?.[0]}`);
  }

  if (!coversRange(values, player)) {
    // Where each outcome has words of its own, the numbers may be only a total beside a picture.
    if (wordings >= groups.length) return "unread";
    const all = Array.from({ length: faces }, (_, face) => lowest + face);
    const stray = values.findIndex((value) => !all.includes(value));
    if (stray !== -1) return failGame(gameOf(stray), `${range}, but the program can show ${values[stray]}`);
    const never = listOf(all.filter((value) => !values.includes(value)).map(String), "or");
    return failGame(gameOf(groups.length - 1), `${range}, but one of them can never be ${never}`);
  }

  const total = groups.reduce((sum, { hits }) => sum + hits, 0);
  const mean = total / faces;
  // Each stretch is measured to within a point at either end. Many short ones behave like a random sample.
  const skewed = groups.findIndex(
    ({ hits, stretches }) => Math.abs(hits - mean) > Math.min(2 * stretches, 5 * Math.sqrt(mean)) + mean / 20,
  );
  if (skewed === -1) return "fair";
  const percent = (hits: number): string => `${Math.round((100 * hits) / total)}%`;
  const share = percent((groups[skewed] as SweepGroup).hits);
  return failGame(
    gameOf(skewed),
    `Each value should come up ${percent(mean)} of the time, but ${values[skewed]} comes up about ${share} of the time`,
  );
}

/** Ways to read one distinct value off each game, given that it shows `dice` times over. The likeliest is first. */
function readingsOf(games: Game[], { from }: Turn, dice: number, lowest: number): number[][] {
  const screens = games.map((game) => game.screen(from));
  return [screens.map(({ numbers }) => numbers), screens.map((screen) => digitsOf(screen, dice))].flatMap((lists) => {
    const candidates = withoutCommon(lists).map((list) =>
      [...new Set(list)].filter((value) => occurrences(list, value) >= dice),
    );
    const starts = (candidates[0] ?? []).toSorted((a, b) => Math.abs(a - lowest) - Math.abs(b - lowest));
    const rising = starts.map((start) => candidates.map((_, step) => start + step));
    // A total or a score is larger than the die that it includes.
    const smallest = candidates.map((values) => Math.min(...values));
    return [...rising.slice(0, 1), smallest].filter(
      (values) =>
        new Set(values).size === values.length && values.every((value, index) => candidates[index]?.includes(value)),
    );
  });
}

function coversRange(values: number[], { lowest, faces }: Player): boolean {
  return (
    values.length === faces &&
    values.every((value) => Number.isInteger(value) && value >= lowest && value < lowest + faces)
  );
}
