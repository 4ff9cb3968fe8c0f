import { drawOf } from "../../model/dice.ts";
import { effectsOn } from "./effects.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict, reviewGame } from "./game-verdict.ts";
import type { Change, Player } from "./player.ts";
import { type Row, rowsOf } from "./rows.ts";
import { inDigits, occurrences, type Screen } from "./screen.ts";
import { diceShown } from "./shown.ts";

/** A turn that showed fresh draws. */
interface Roll {
  turn: Turn;
  dice: number[];
}

/** Where a number on the screen comes from: a roll, by its index, or no draw at all, or a sum or the like. */
type Source = number | "constant" | "other";

/** A reply, with the source of each of its numbers. */
interface Traced {
  screen: Screen;
  sources: Source[];
}

/** Whether the last of these turns keeps the rest of a hand of this size, if it shows the hand at all. */
export async function judgeHand(
  player: Player,
  turns: Turn[],
  size: number,
  when: string,
): Promise<GameVerdict | undefined> {
  const rolls = await rollsOf(player, turns, size);
  const [deal, last] = [rolls[0], rolls.at(-1)];
  // A wrong number of fresh draws is for `shows` to judge.
  if (deal?.dice.length !== size || last === undefined || last === deal || last.turn !== turns.at(-1)) return undefined;
  const fresh = last.dice.length;
  const game = await player.baseline(last.turn.input);
  const screenOf = (one: Game, { turn }: Roll): Screen => inDigits(one.upTo(turn.input).screen(turn.from));

  const separators = rowsOf(screenOf(game, deal)).flatMap((row) => (row.places.length === size ? row.separator : []));
  if (separators.length === 0) return judgeUnreadHand(player, rolls, size);
  const listsOf = (screen: Screen): Row[] => rowsOf(screen).filter(({ separator }) => separators.includes(separator));
  if (listsOf(screenOf(game, last)).every(({ places }) => places.length <= fresh)) return undefined;

  const traced = await trace(player, rolls, screenOf);
  const [dealt, now] = [traced?.[0], traced?.at(-1)];
  if (traced === undefined || dealt === undefined || now === undefined) return judgeUnreadHand(player, rolls, size);
  const handsOf = ({ screen, sources }: Traced, roll: number): { row: Row; from: Source[] }[] =>
    listsOf(screen)
      .map((row) => ({ row, from: row.places.map((place) => sources[place] as Source) }))
      .filter(({ from }) => from.includes(roll));
  const isWhole = ({ from }: { from: Source[] }): boolean =>
    from.length === size && from.every((source) => typeof source === "number");
  const labels = handsOf(dealt, 0)
    .filter(isWhole)
    .map(({ row }) => row.label);
  if (labels.length === 0) return judgeUnreadHand(player, rolls, size);

  const newest = rolls.length - 1;
  const hands = handsOf(now, newest);
  const countOld = (sources: Source[]): number =>
    sources.filter((source) => typeof source === "number" && source < newest).length;
  const should = `${when} the program should keep the rest of a hand of ${size}`;

  const whole = hands.filter(isWhole).filter(({ from }) => occurrences(from, newest) === fresh);
  if (whole.length > 0) {
    const before = handsOf(traced[newest - 1] as Traced, newest - 1).filter(isWhole);
    // No more of a roll's dice can be left than were rolled, than a later roll spared, or than the last hand held.
    const mostOf = (roll: number): number =>
      Math.min(
        (rolls[roll] as Roll).dice.length,
        ...rolls.slice(roll + 1).map(({ dice }) => size - dice.length),
        before.length === 0 ? size : Math.max(...before.map(({ from }) => occurrences(from, roll))),
      );
    const isKept = ({ from }: { from: Source[] }): boolean =>
      rolls.slice(0, -1).every((_, roll) => occurrences(from, roll) <= mostOf(roll));
    return whole.some(isKept)
      ? undefined
      : failGame(game, `${should}, but values that were replaced earlier come back`);
  }

  for (const { row, from } of hands) {
    const [old, shown] = [countOld(from), occurrences(from, newest)];
    const isLabelled = labels.includes(row.label);
    if (old > 0 && old + shown > size) {
      // Beside the new dice on their own, a longer list may be a record of all that was rolled.
      const isOnlyList = occurrences(now.sources, newest) - shown < fresh || (isLabelled && labels.length === 1);
      return (isOnlyList ? failGame : reviewGame)(game, `${should}, but it shows a hand of ${old + shown}`);
    }
    // The kept dice may be in a list of their own.
    if (countOld(now.sources) >= size - fresh || shown !== fresh) continue;
    if (old > 0 && old + shown === from.length)
      return failGame(game, `${should}, but it shows a hand of ${from.length}`);
    const fixed = row.places.filter((place) => now.sources[place] === "constant");
    const [value, ...others] = new Set(fixed.map((place) => now.screen.numbers[place]));
    // One fixed number at the start of the list may be the number of the roll.
    const mayBeLabel = fixed.length === 1 && from[0] === "constant" && !isLabelled;
    if (from.length === size && fixed.length > 0 && others.length === 0 && !mayBeLabel)
      return failGame(game, `${should}, but it shows ${value} in place of what was kept`);
  }
  return undefined;
}

async function rollsOf(player: Player, turns: Turn[], size: number): Promise<Roll[]> {
  const rolls: Roll[] = [];
  for (const turn of turns) {
    const { numbers } = await effectsOn(player, turn);
    const typed = turn.input.slice(Math.max(turn.from - 1, 0)).findLast((line) => /^\d+$/.test(line));
    const hoped = rolls.length === 0 ? size : Number(typed ?? numbers.length);
    const { dice } = await diceShown(player, turn, hoped);
    if (dice.length > 0) rolls.push({ turn, dice });
  }
  return rolls;
}

/** Plays games in which all the dice of a roll are equal, so that a number's values in them tell which roll it is of. */
async function trace(
  player: Player,
  rolls: Roll[],
  screenOf: (game: Game, roll: Roll) => Screen,
): Promise<Traced[] | undefined> {
  const { faces, lowest } = player;
  // Faces that rise from roll to roll in both games keep their places in a sorted hand.
  const spare = faces - rolls.length;
  const plans =
    spare > 0
      ? [0, 1].map((shift) => rolls.map((_, roll) => roll + shift + Math.min(spare, 2)))
      : [-1, ...rolls.keys()].map((raised) => rolls.map((_, roll) => (roll === raised ? 2 : 1)));
  const changes = plans.map((plan) =>
    rolls.map(({ dice }, roll): Change => ({ indexes: dice, draw: drawOf(plan[roll] as number, faces) })),
  );
  const games = await player.changed((rolls.at(-1) as Roll).turn.input, changes);
  if (games.some((game) => game.broke || !game.complete)) return undefined;

  for (const valueOfFace of [(face: number) => lowest + face - 1, (face: number) => lowest + faces - face]) {
    const marks = rolls.map((_, roll) => String(plans.map((plan) => valueOfFace(plan[roll] as number))));
    const traced = rolls.map((roll): Traced => {
      const screens = games.map((game) => screenOf(game, roll));
      const screen = screens[0] as Screen;
      const sources = screen.numbers.map((_, place): Source => {
        const values = screens.map(({ numbers }) => numbers[place]);
        if (new Set(values).size === 1) return "constant";
        return marks.includes(String(values)) ? marks.indexOf(String(values)) : "other";
      });
      return { screen, sources: screens.every(({ numbers }) => numbers.length === sources.length) ? sources : [] };
    });
    if (traced.every(({ sources }, roll) => occurrences(sources, roll) >= (rolls[roll] as Roll).dice.length))
      return traced;
  }
  return undefined;
}

/** Where no list can be read, as with pictures, counts the earlier dice that still matter to the reply. */
async function judgeUnreadHand(player: Player, rolls: Roll[], size: number): Promise<GameVerdict | undefined> {
  const { turn, dice } = rolls.at(-1) as Roll;
  const game = await player.baseline(turn.input);
  const alters = (other: Game): boolean => other.screen(turn.from).text !== game.screen(turn.from).text;
  const earlier = rolls.slice(0, -1).flatMap((roll) => roll.dice);
  if (!(await player.changed(turn.input, [{ indexes: earlier, draw: "opposite" }])).some(alters)) return undefined;
  const singly = await player.changed(
    turn.input,
    earlier.map((index) => ({ indexes: [index], draw: "opposite" })),
  );
  const kept = singly.filter(alters).length;
  return kept + dice.length === size
    ? undefined
    : reviewGame(game, `labgrade can't tell whether the program keeps the rest of a hand of ${size}`);
}
