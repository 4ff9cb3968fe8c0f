import { effectsOn } from "./effects.ts";
import { after, type Turn } from "./game.ts";
import { NO, questionOf, wordsOffered, YES } from "./guesses.ts";
import type { Player } from "./player.ts";
import { answer, FOLLOW_UPS, type Route } from "./question.ts";
import type { FreeTurn } from "./read.ts";
import { wantsDraws } from "./reply.ts";
import { diceShown } from "./shown.ts";

// What to try where a program asks something that the spec doesn't mention.

/** A pause, a confirmation, a name or a menu's first choice, before the spec's answer or behind it. */
const DETOURS: Route[] = [
  { before: [], behind: [""] },
  ...[[""], ["y"], ["yes"], ["Ada"], ["1"], ["Ada", ""], ["Ada", "y"]].map((before) => ({ before, behind: [] })),
  { before: [""], behind: [""] },
  { before: ["Ada"], behind: [""] },
];

/** Whether the reply shows as many draws as the turn asks for. */
export async function fits(player: Player, turn: Turn, wanted: FreeTurn): Promise<boolean> {
  const game = await player.baseline(turn.input);
  if (game.broke || !game.complete) return false;
  if (wanted.shows === undefined) return showsAny(player, turn);
  return (await diceShown(player, turn, wanted.shows)).dice.length === wanted.shows;
}

/** Whether any draw alters the reply, even one that was made before the question. */
export async function showsAny(player: Player, turn: Turn): Promise<boolean> {
  const { numbers, wording } = await effectsOn(player, turn);
  return numbers.length + wording.length > 0;
}

/** Lines to put around the spec's answer so that its reply is as the spec says. */
export async function findDetour(player: Player, input: string[], wanted: FreeTurn): Promise<Route | undefined> {
  const { type = "" } = wanted;
  if (!wantsDraws(wanted)) return undefined;
  const direct = await player.baseline([...input, type]);
  const asked = questionOf(await player.baseline(input));
  for (const route of DETOURS) {
    const lead = [...input, ...route.before];
    if (route.before.length > 0) {
      // A guess must lead on to another question. It must not be what brings out the draws.
      const game = await player.baseline(lead);
      if (!game.waiting || questionOf(game) === asked || (await showsAny(player, after(input, ...route.before))))
        continue;
    } else if (!direct.waiting || (await showsAny(player, after(input, "")))) continue;
    if (await fits(player, answer(input, route, type), wanted)) return route;
  }
  return undefined;
}

/** Whether a turn that showed too few draws may have met a question of the program's own, with the draws behind it. */
export async function mayDepart(player: Player, { input: typed, from }: Turn): Promise<boolean> {
  const [input, line = ""] = [typed.slice(0, from - 1), typed[from - 1]];
  const [before, game] = [await player.baseline(input), await player.baseline(typed)];
  const shows = (lead: string[], ...lines: string[]): Promise<boolean> => showsAny(player, after(lead, ...lines));

  if (await shows(input, line)) {
    // Some draws came, so the rest can only be behind a pause.
    if (!game.waiting || questionOf(game) === questionOf(before)) return false;
    return (await shows(typed, "")) && !(await shows(input, ""));
  }
  const synonyms = [YES, NO].flatMap((words) => words.filter((word) => /^[yn]/i.test(word) && words.includes(line)));
  for (const word of new Set([...synonyms, line.toUpperCase(), line.toLowerCase()]))
    if (await shows(input, word)) return true;
  // Other questions may come first.
  for (const word of new Set(["", "Ada", "10", ...YES, ...wordsOffered(before)])) {
    const lead = [...input, word];
    if (!(await player.baseline(lead)).waiting || word === line) continue;
    if (await shows(lead, line)) return true;
    if (!(await shows(input, word)) && (await shows(lead, word, line, ""))) return !(await shows(input, ""));
  }
  if (!game.waiting || questionOf(game) === questionOf(before)) return false;
  // Another question may follow. An answer that also worked before only shows that the first question still stands.
  const followUps = [...["", "10", "Ada", ...YES, ...wordsOffered(game)].map((word) => [word]), ...FOLLOW_UPS];
  for (const lines of followUps) if ((await shows(typed, ...lines)) && !(await shows(input, ...lines))) return true;
  return false;
}
