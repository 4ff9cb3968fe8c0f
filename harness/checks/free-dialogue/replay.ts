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
  const { input } = turns.at(-1) ?? turns[0];
  const game = await player.baseline(input);
  if (game.broke) return judgeBrokenGame(game, player);
  if (!game.waiting) return failGame(game, "The program should offer to play again, but it ended");

  const offered = wordsOffered(game);
  const words = [...new Set([...YES, "", ...NO, ...offered])];
  const restart = await findRestart(player, turns, words);
  if (restart === undefined && offered.some((word) => /^y(?:es)?$/.test(word))) {
    const ends = async (word: string): Promise<boolean> => {
      const next = await player.baseline([...input, word]);
      return next.ended && next.draws(input.length + 1).length === 0;
    };
    if ((await firstOf(words, async (word) => !(await ends(word)))) === undefined)
      return failGame(
        await player.baseline([...input, "y"]),
        "The program should play again, but every answer ends it",
      );
  }
  const { yes, skipped = 0 } = restart ?? {};
  // A last "press Enter" is still a way to stop.
  const stops = async (lines: string[]): Promise<boolean> => (await player.baseline([...lines, ""])).ended;
  const no =
    yes === undefined ? undefined : await firstOf([...NO, ...YES, ...offered], (word) => stops([...input, word]));
  if (yes === undefined || no === undefined)
    return reviewGame(game, "labgrade can't tell which answers make the program play again and stop");

  const lead = [...input, yes];
  const round = input.slice(skipped);
  for (const turn of turns.filter((one) => one.input.length >= skipped)) {
    const repeat = {
      input: [...lead, ...turn.input.slice(skipped)],
      from: lead.length + Math.max(turn.from - skipped, 0),
    };
    const second = await player.baseline(repeat.input);
    if (second.broke) return judgeBrokenGame(second, player);
    const expected = await countOf(player, turn);
    if (!second.waiting || (await diceShown(player, repeat, expected)).dice.length !== expected) {
      return failGame(second, "The second round should go like the first and offer another, but it doesn't");
    }
  }

  const rounds = [...input, ...Array.from({ length: ROUNDS - 1 }, () => [yes, ...round]).flat()];
  const long = await player.baseline(rounds);
  if (long.broke) return judgeBrokenGame(long, player);
  if (!long.waiting) {
    const played = Math.ceil((long.observation.replies.length - skipped) / (round.length + 1));
    return failGame(
      long,
      `The player should get as many rounds as they like, but the program ended in round ${played}`,
    );
  }
  const stopsLate = (await stops([...lead, ...round, no])) && (await stops([...rounds, no]));
  return stopsLate
    ? undefined
    : failGame(
        await player.baseline([...lead, ...round, no]),
        `"${no}" should stop the program after any round, but it doesn't`,
      );
}

/** The answer that starts a new round, and how many of the first lines, such as a name, that round doesn't ask for. */
async function findRestart(
  player: Player,
  turns: [Turn, ...Turn[]],
  words: string[],
): Promise<{ yes: string; skipped: number } | undefined> {
  const { input } = turns.at(-1) ?? turns[0];
  for (const first of turns) {
    const dice = await countOf(player, first);
    if (dice === 0) continue;
    for (let skipped = 0; skipped <= first.input.length; skipped++) {
      const yes = await firstOf(words, async (word) => {
        const turn = after(input, word, ...first.input.slice(skipped));
        const game = await player.baseline(turn.input);
        if (game.broke || !game.complete) return false;
        // The draws must come at the end, or the lines before it were answers to other questions.
        const end = { ...turn, from: turn.input.length };
        return (await diceShown(player, turn, dice)).dice.length === dice && (await countOf(player, end)) > 0;
      });
      if (yes !== undefined) return { yes, skipped };
    }
    break;
  }
  return undefined;
}

async function countOf(player: Player, turn: Turn): Promise<number> {
  const { numbers, wording } = await effectsOn(player, turn);
  const typed = Number(turn.input[turn.from - 1] ?? Number.NaN);
  const hoped = typed === numbers.length + wording.length ? typed : numbers.length || wording.length;
  return (await diceShown(player, turn, hoped)).dice.length;
}

async function firstOf(words: string[], works: (word: string) => Promise<boolean>): Promise<string | undefined> {
  for (const word of new Set(words)) if (await works(word)) return word;
  return undefined;
}
