import { effectsOn } from "./effects.ts";
import { after, type Game, type Turn } from "./game.ts";
import { NO, promptOf, wordsOffered, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { diceShown } from "./shown.ts";

/** How a number gets to the question: the lines guessed before it, and after it. */
export interface Route {
  before: string[];
  behind: string[];
}

/** How many draws are shown for 2 and for 3. Not 1, which also means yes. */
export type Effect = [number, number];

/** What the program is waiting for, known by its effect and never by its wording. */
export type Question =
  | { kind: "known"; route: Route; effect: Effect }
  /** It is whether to start over, or there is none. */
  | { kind: "over" | "unknown" };

export const DIRECT: Route = { before: [], behind: [] };

const ROUTES: Route[] = [[], ["y"], ["yes"], [""], ["true"], ["1"], ["Y"]]
  .flatMap((before) => [[], [""]].map((behind) => ({ before, behind })))
  .slice(1);

/** Answers to a follow-up, such as "which ones?", in the forms that it might want. */
export const FOLLOW_UPS = [
  ["1", "2", "3", "4", "5"],
  ["1 2"],
  ["1,2"],
  ["12"],
  ["1 2 3"],
  ["a", "b"],
  ["a b"],
  ["", "", ""],
  [..."yynnn"],
  [..."nnyyy"],
];

export function isExact([two, three]: Effect): boolean {
  return two === 2 && three === 3;
}

export function answer(input: string[], { before, behind }: Route, line: string): Turn {
  return after(input, ...before, line, ...behind);
}

export async function effectOf(player: Player, input: string[], route: Route): Promise<Effect> {
  const two = await diceShown(player, answer(input, route, "2"), 2);
  const three = await diceShown(player, answer(input, route, "3"), 3);
  return [two.dice.length, three.dice.length];
}

/** Whether the effect is exact. Counting wrong dice takes hundreds of runs, so it stops at the first wrong count. */
export async function showsAsAsked(player: Player, input: string[], route: Route): Promise<boolean> {
  for (const count of [2, 3])
    if ((await diceShown(player, answer(input, route, String(count)), count)).dice.length !== count) return false;
  return true;
}

/** `hand` is how many draws the opening showed, where a new game may begin here. */
export function questionAt(player: Player, input: string[], hand?: number): Promise<Question> {
  return player.remember(["question", input, hand], async (): Promise<Question> => {
    const game = await player.baseline(input);
    if (!game.waiting) return { kind: "over" };
    const effect = await effectOf(player, input, DIRECT);
    const direct: Question = { kind: "known", route: DIRECT, effect };
    if (effect[0] !== effect[1]) return direct;

    const drawsAsAsked = await drawsInSecret(player, input);
    for (const route of ROUTES.filter(({ before }) => before.length === 0 || !drawsAsAsked)) {
      if (await isRoute(player, input, route)) return { kind: "known", route, effect: [2, 3] };
    }
    if (drawsAsAsked) return direct;
    if (hand !== undefined && (await startsOver(player, input, hand))) return { kind: "over" };
    if (await onlyRepeats(player, game)) return { kind: "over" };
    const isUnknown = effect[0] > 0 ? await isPause(player, input) : !(await takesNumbersInVain(player, game));
    return isUnknown ? { kind: "unknown" } : direct;
  });
}

/** Whether any line at all brings out more dice, as after "press Enter". */
export async function isPause(player: Player, input: string[]): Promise<boolean> {
  const counts = new Set<number>();
  for (const line of ["", "0", "2"]) counts.add((await diceShown(player, after(input, line), 0)).dice.length);
  return counts.size === 1 && !counts.has(0);
}

/** Whether the draws made in this turn matter to its output at all. */
export async function altersOutput(player: Player, turn: Turn): Promise<boolean> {
  const baseline = await player.baseline(turn.input);
  const indexes = baseline.draws(turn.from);
  if (indexes.length === 0 || baseline.observation.ending.kind === "overLimit") return false;
  const [changed] = await player.changed(turn.input, [{ indexes, draw: "opposite" }]);
  return changed?.screen(turn.from).text !== baseline.screen(turn.from).text;
}

async function isRoute(player: Player, input: string[], route: Route): Promise<boolean> {
  const game = await player.baseline(answer(input, route, "2").input);
  return game.complete && !game.broke && (await showsAsAsked(player, input, route));
}

/** Whether it draws as many as were asked for, and has no follow-up that would show them. */
async function drawsInSecret(player: Player, input: string[]): Promise<boolean> {
  const drawsFor = async (...lines: string[]): Promise<number> =>
    (await player.baseline([...input, ...lines])).draws(input.length + 1).length;
  if ((await drawsFor("2")) !== 2 || (await drawsFor("3")) !== 3) return false;
  return (
    !(await player.baseline([...input, "2"])).waiting ||
    (await drawsFor("2", "2")) > 2 ||
    !(await showsLater(player, input))
  );
}

async function showsLater(player: Player, input: string[]): Promise<boolean> {
  for (const lines of FOLLOW_UPS) if (await altersOutput(player, after(input, "2", ...lines))) return true;
  return false;
}

async function startsOver(player: Player, input: string[], hand: number): Promise<boolean> {
  for (const word of YES) {
    const turn = after(input, word);
    if ((await diceShown(player, turn, hand)).dice.length === hand && (await showsAsAsked(player, turn.input, DIRECT)))
      return true;
  }
  return false;
}

/** Whether all that any answer can do is end the program or bring back this same prompt, with a whole new hand. */
async function onlyRepeats(player: Player, game: Game): Promise<boolean> {
  const { input } = game.run;
  const hand = (await effectsOn(player, { input: [], from: 0 })).numbers.length;
  let repeats = false;
  for (const word of new Set([...YES, ...NO, "3", ...wordsOffered(game)])) {
    const next = await player.baseline([...input, word]);
    if (next.waiting && promptOf(next) !== promptOf(game)) return false;
    // More rounds than a game has rolls.
    const fourth = after([...input, word, word, word], word);
    repeats ||= hand > 1 && next.waiting && (await effectsOn(player, fourth)).numbers.length === hand;
  }
  return repeats;
}

/** Whether it plainly reads a number here, although nothing that we can think of makes it show a new draw. */
async function takesNumbersInVain(player: Player, game: Game): Promise<boolean> {
  const { input } = game.run;
  if (await showsLater(player, input)) return false;
  for (const word of new Set([...YES, ...NO, ...wordsOffered(game)])) {
    if (await altersOutput(player, after(input, word, "2", "1", "2", "3"))) return false;
  }
  const play = (...lines: string[]): Promise<Game> => player.baseline([...input, ...lines]);
  const [zero, two, three, toTheEnd] = [await play("0"), await play("2"), await play("3"), await play("2", "2", "n")];
  if (two.broke) return true;
  const shapeOf = (other: Game): string =>
    `${other.waiting} ${other.screen(input.length + 1).numbers.length} ${other.screen(input.length + 1).wording}`;
  const repeatsHand = two.screen(input.length + 1).numbers.length > 3;
  return toTheEnd.ended && (shapeOf(zero) !== shapeOf(two) || shapeOf(two) !== shapeOf(three) || repeatsHand);
}
