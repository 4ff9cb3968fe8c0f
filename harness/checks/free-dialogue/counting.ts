import { ENDS_EARLY } from "../shared/ending.ts";
import { namesGenerator } from "./chance.ts";
import { showsAny } from "./detour.ts";
import { effectsOn } from "./effects.ts";
import type { Turn } from "./game.ts";
import { failGame, type GameVerdict, GUESSED, judgeBrokenGame, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import { questionOf } from "./guesses.ts";
import { judgeLast } from "./last.ts";
import { STARTS, showsDice } from "./opening.ts";
import type { Player } from "./player.ts";
import { answer, DIRECT, effectOf, isExact, isPause, type Question, questionAt, showsAsAsked } from "./question.ts";
import type { FreeTurn } from "./read.ts";
import { asRefusal } from "./refusal.ts";
import { judgeReplay } from "./replay.ts";
import { judgeReply, wantsDraws, whenOf } from "./reply.ts";

// A question that asks how many to draw can be known by its effect, wherever a program puts it. So a dialogue of such
// questions can be followed further from the spec than any other.

type Known = Extract<Question, { kind: "known" }>;

const QUESTIONS_SURVEYED = 3;
const MAX_PAUSES = 10;

/** Whether, for all that the spec says, each answer may be the number of draws to show. */
export function mayBeCounts([, ...turns]: FreeTurn[]): boolean {
  return (
    turns.length > 0 &&
    turns.every(({ type = "", shows }) => /^\d\d?$/.test(type) && (shows ?? Number(type)) === Number(type))
  );
}

/** Whether a larger number typed here shows another number of draws, even a wrong one. */
export async function asksHowMany(player: Player, input: string[]): Promise<boolean> {
  if (!(await player.baseline(input)).waiting) return false;
  const [two, three] = await effectOf(player, input, DIRECT);
  return two !== three && two > 0 && three > 0;
}

/** The opening of a program that asks something of its own, then shows draws, and only then asks how many. */
export function findLateOpening(player: Player): Promise<Turn | undefined> {
  return player.remember(["late opening"], async () => {
    if (await asksHowMany(player, [])) return undefined;
    for (const input of [...STARTS.slice(1), ["1"]]) {
      const turn = { input, from: 0 };
      if (!(await player.baseline(input)).waiting || !(await showsDice(player, turn))) continue;
      if (await asksHowMany(player, input)) return turn;
      // A question that only repeats, as a menu does, needs no search for a way past it.
      if (input[0] === "1") return undefined;
      const question = await questionAt(player, input);
      return question.kind === "known" && isExact(question.effect) ? turn : undefined;
    }
    return undefined;
  });
}

/** Whether the spec's answers would go to questions of the program's own, and no turn of the spec would notice. */
export async function missesTheGame(player: Player, specified: FreeTurn[]): Promise<boolean> {
  if (await pausesForEachDraw(player)) return true;
  if (specified.some((turn) => wantsDraws(turn) && !turn.optional)) return false;
  const typed = specified.flatMap(({ type }) => type ?? []);
  const drawsAsAsked = async (count: number): Promise<boolean> =>
    (await player.baseline([String(count)])).draws(1).length === count;
  // An answer may rightly end a program before any draw, unless it has no draws, or makes them and never shows them.
  const mayShowDraws = namesGenerator(player) && !((await drawsAsAsked(2)) && (await drawsAsAsked(3)));
  if (!(await player.baseline(typed)).waiting && mayShowDraws) return false;
  // Another choice from a menu may be the one that draws.
  for (const input of [typed, ["1", "2"]]) if (await showsAny(player, { input, from: 0 })) return false;
  return true;
}

/** Whether it starts with one pause several times over, each with a draw behind it, and then asks something else. */
async function pausesForEachDraw(player: Player): Promise<boolean> {
  const pause = questionOf(await player.baseline([]));
  for (let length = 1; length <= MAX_PAUSES; length++) {
    const game = await player.baseline(Array.from({ length }, () => ""));
    if (!game.waiting) return false;
    if (questionOf(game) !== pause) return length > 1 && isPause(player, []);
  }
  return false;
}

/** Takes the program through the spec's turns from its opening, and stops at the first thing wrong. */
export async function walkCounts(
  player: Player,
  opening: Turn,
  specified: FreeTurn[],
): Promise<GameVerdict | undefined> {
  const hand = (await effectsOn(player, opening)).numbers.length;
  const played: [Turn, ...Turn[]] = [opening];
  let turn = opening;
  let asked: Known = { kind: "known", route: DIRECT, effect: [2, 3] };

  for (const [index, wanted] of specified.entries()) {
    if (wanted.type !== undefined) {
      const game = await player.baseline(turn.input);
      if (game.broke) return judgeBrokenGame(game, player);
      const question: Question = wanted.optional
        ? await sameAgain(player, turn, asked)
        : await questionAt(player, turn.input, index > 1 ? hand : undefined);
      if (question.kind === "unknown") return reviewGame(game, UNKNOWN_QUESTION);
      if (question.kind !== "known") {
        // A question that never came has not come too often, and the rest can still be judged where the game ended.
        const rest = specified.slice(index);
        const isJudged = rest.some(({ shows, fair, varies, keeps }) => shows !== undefined || fair || varies || keeps);
        if (!wanted.optional && (index === 1 || isJudged)) {
          const instead = game.waiting ? "it offers a new game" : "it ended";
          return failGame(
            game,
            `${whenOf(specified, index - 1)} the program should ask its question, but ${instead}`,
            ENDS_EARLY,
          );
        }
        return rest.some(({ replays }) => replays) ? judgeReplay(player, played) : undefined;
      }
      asked = question;
      turn = answer(turn.input, asked.route, wanted.type);
      played.push(turn);
    }
    const found = await judgeReply(
      player,
      played,
      specified,
      wanted.type === undefined ? undefined : Number(wanted.type),
    );
    if (found !== undefined) return found;
    const late =
      (wanted.last ? await judgeLast(player, turn, asked) : undefined) ??
      (wanted.replays ? await judgeReplay(player, played) : undefined);
    if (late !== undefined) return (await findRefusal(player, played, specified)) ?? late;
  }
  return undefined;
}

/** Plays a plain game, to see whether the program goes beyond what the spec describes. */
export async function reasonToDoubt(player: Player, opening: Turn): Promise<string | undefined> {
  if (opening.input.length > 0) return GUESSED;
  let { input } = opening;
  for (let asked = 0; asked < QUESTIONS_SURVEYED; asked++) {
    const question = await questionAt(player, input);
    if (question.kind !== "known") break;
    if (question.route !== DIRECT) return GUESSED;
    const [two, three] = question.effect;
    // One die too many, or the same number whatever is typed, is a mistake. Whole further hands look deliberate.
    if (two > 3 && three > 3 && two !== three)
      return "it shows further draws, perhaps for another player or a new game";
    ({ input } = answer(input, DIRECT, "2"));
  }
  return undefined;
}

/** An optional question counts only where it is plainly the one that was asked before. */
async function sameAgain(player: Player, { input }: Turn, asked: Known): Promise<Question> {
  const waiting = (await player.baseline(input)).waiting;
  return waiting && (await showsAsAsked(player, input, asked.route)) ? asked : { kind: "over" };
}

/** An answer that was refused leaves the program a question behind, which is no fault of the later turns. */
async function findRefusal(player: Player, played: Turn[], specified: FreeTurn[]): Promise<GameVerdict | undefined> {
  for (const [index, turn] of played.entries()) {
    if (!(Number(specified[index]?.type) > 0)) continue;
    const game = await player.baseline(turn.input);
    if (game.waiting && game.draws(turn.from).length === 0 && !(await showsDice(player, turn))) {
      const what = "the program should show new random numbers, but it draws none and asks again";
      return asRefusal(failGame(game, `${whenOf(specified, index)} ${what}`), specified[index]?.type ?? "");
    }
  }
  return undefined;
}
