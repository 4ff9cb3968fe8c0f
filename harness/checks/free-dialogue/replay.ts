import { effectsOn } from "./effects.ts";
import { after, type Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame } from "./game-verdict.ts";
import { NO, wordsOffered, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { diceShown } from "./shown.ts";

/** Enough to tell "as often as they like" from a fixed number of rounds. */
const ROUNDS = 25;

/** Whether, after these turns, one answer plays them all again and another ends the program. */
export async function judgeReplay(player: Player, turns: [Turn, ...Turn[]]): Promise<GameVerdict | undefined> {
  const [opening] = turns;
  const { input } = turns.at(-1) ?? opening;
  const game = await player.baseline(input);
  if (game.broke) return judgeBrokenGame(game, player);
  if (!game.waiting) return failGame(game, "The program should offer to play again, but it ended");

  const hand = await countOf(player, opening);
  const offered = wordsOffered(game);
  const yes = await firstOf([...YES, "", ...NO, ...offered], async (word) => {
    const turn = after(input, word, ...opening.input);
    return !(await player.baseline(turn.input)).broke && (await diceShown(player, turn, hand)).dice.length === hand;
  });
  // A last "press Enter" is still a way to stop.
  const stops = async (lines: string[]): Promise<boolean> => (await player.baseline([...lines, ""])).ended;
  const no =
    yes === undefined ? undefined : await firstOf([...NO, ...YES, ...offered], (word) => stops([...input, word]));
  if (yes === undefined || no === undefined)
    return reviewGame(game, "labgrade can't tell which answers make the program play again and stop");

  const lead = [...input, yes];
  for (const turn of turns) {
    const repeat = { input: [...lead, ...turn.input], from: lead.length + turn.from };
    const second = await player.baseline(repeat.input);
    if (second.broke) return judgeBrokenGame(second, player);
    const expected = await countOf(player, turn);
    if (!second.waiting || (await diceShown(player, repeat, expected)).dice.length !== expected) {
      return failGame(second, "The second round should go like the first and offer another, but it doesn't");
    }
  }

  const rounds = [...Array.from({ length: ROUNDS - 1 }, () => lead).flat(), ...input];
  const long = await player.baseline(rounds);
  if (long.broke) return judgeBrokenGame(long, player);
  if (!long.waiting) {
    const played = Math.ceil(long.observation.replies.length / lead.length);
    return failGame(
      long,
      `The player should get as many rounds as they like, but the program ended in round ${played}`,
    );
  }
  const stopsLate = (await stops([...lead, ...input, no])) && (await stops([...rounds, no]));
  return stopsLate
    ? undefined
    : failGame(
        await player.baseline([...lead, ...input, no]),
        `"${no}" should stop the program after any round, but it doesn't`,
      );
}

async function countOf(player: Player, turn: Turn): Promise<number> {
  const { numbers, wording } = await effectsOn(player, turn);
  const typed = Number(turn.input[turn.from - 1] ?? Number.NaN);
  const hoped = Number.isInteger(typed) ? typed : numbers.length || wording.length;
  return (await diceShown(player, turn, hoped)).dice.length;
}

async function firstOf(words: string[], works: (word: string) => Promise<boolean>): Promise<string | undefined> {
  for (const word of new Set(words)) if (await works(word)) return word;
  return undefined;
}
