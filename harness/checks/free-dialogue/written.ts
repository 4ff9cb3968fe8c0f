import { ENDS_EARLY } from "../shared/ending.ts";
import { hidesItsChance, namesOtherChance, UNKNOWN_CHANCE } from "./chance.ts";
import { findDetour, fits, mayDepart, showsAny } from "./detour.ts";
import { after, type Game, type Turn } from "./game.ts";
import { failGame, type GameVerdict, GUESSED, judgeBrokenGame, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import { questionOf } from "./guesses.ts";
import { judgeLastAsWritten } from "./last.ts";
import type { Player } from "./player.ts";
import { answer, DIRECT, type Route } from "./question.ts";
import type { FreeTurn } from "./read.ts";
import { judgeReplay } from "./replay.ts";
import { judgeReply, wantsDraws, whenOf } from "./reply.ts";
import { diceShown } from "./shown.ts";

/** How a dialogue went. */
export interface Walk {
  played: [Turn, ...Turn[]];
  found?: GameVerdict;
  /** Why a fail may not be the program's fault, as the end of a sentence. */
  doubt?: string;
}

/** Types the spec's turns as they are written, and adds a line only where a reply is not as the spec says. */
export async function walkAsWritten(player: Player, opening: Turn, specified: FreeTurn[]): Promise<Walk> {
  const walk = await walkFrom(player, opening, specified, new Map());
  const at = walk.played.length - 1;
  if (
    walk.found === undefined ||
    at === 0 ||
    !(walk.found.miscounted || walk.found.game.broke || !walk.found.game.waiting)
  )
    return walk;
  if (
    !walk.found.miscounted &&
    (await fits(player, walk.played[at] as Turn, specified[at] as FreeTurn)) &&
    wantsDraws(specified[at] as FreeTurn)
  )
    return walk;

  // The spec's answers may have been one question early since an earlier turn, which nothing there could show.
  for (let index = 1; index <= at; index++) {
    if (wantsDraws(specified[index] as FreeTurn) && index === at) continue;
    const { input } = walk.played[index - 1] as Turn;
    for (const line of ["", "y", "Ada"]) {
      const game = await player.baseline([...input, line]);
      const isOwnQuestion = game.waiting && questionOf(game) !== questionOf(await player.baseline(input));
      if (!isOwnQuestion || line === specified[index]?.type || (await showsAny(player, after(input, line)))) continue;
      const other = await walkFrom(player, opening, specified, new Map([[index, { before: [line], behind: [] }]]));
      if (other.found === undefined) return other;
      if (
        other.played.length > walk.played.length ||
        !(other.found.miscounted || other.found.game.broke || !other.found.game.waiting)
      )
        return other;
    }
  }
  return { ...walk, found: await excuse(player, walk.found, walk.played[at] as Turn, specified[at] as FreeTurn) };
}

/** `routes` has the lines to add to some of the spec's turns, by their index. */
async function walkFrom(
  player: Player,
  opening: Turn,
  specified: FreeTurn[],
  routes: Map<number, Route>,
): Promise<Walk> {
  const played: Walk["played"] = [opening];
  let isGuess = opening.input.length > 0 || routes.size > 0;
  const end = (found?: GameVerdict): Walk => ({ played, found, doubt: isGuess ? GUESSED : undefined });
  let turn = opening;
  // A reply without draws can't show that a detour is needed, so it takes the one that got past this question before.
  const detours = new Map<string, Route>();

  for (const [index, wanted] of specified.entries()) {
    if (wanted.type !== undefined) {
      const game = await player.baseline(turn.input);
      if (game.broke) return end(judgeBrokenGame(game, player));
      const direct = answer(turn.input, routes.get(index) ?? DIRECT, wanted.type);
      const isMet = game.waiting && (!wantsDraws(wanted) || (await fits(player, direct, wanted)));
      if (!game.waiting || (wanted.optional && !isMet && !(await isAskedAgain(player, game, played)))) {
        const rest = specified.slice(index);
        if (wanted.optional)
          return end(rest.some(({ replays }) => replays) ? await judgeReplay(player, played) : undefined);
        return end(
          failGame(
            game,
            `${whenOf(specified, index - 1)} the program should ask its question, but it ended`,
            ENDS_EARLY,
          ),
        );
      }
      const known = wantsDraws(wanted) || routes.has(index) ? undefined : detours.get(questionOf(game));
      const detour = isMet ? known : await findDetour(player, turn.input, wanted);
      if (detour?.before.length) detours.set(questionOf(game), { before: detour.before, behind: [] });
      isGuess ||= detour !== undefined;
      turn = detour === undefined ? direct : answer(turn.input, detour, wanted.type);
      played.push(turn);
    }
    const typed = specified.slice(0, index + 1).flatMap(({ type }) => type ?? []);
    const found =
      (await judgeReply(player, played, specified)) ??
      (wanted.last && index > 0 ? await judgeLastAsWritten(player, turn, typed) : undefined) ??
      (wanted.replays ? await judgeReplay(player, played) : undefined);
    if (found !== undefined) return end(found);
  }
  return end();
}

async function isAskedAgain(player: Player, game: Game, played: Turn[]): Promise<boolean> {
  const before = played.at(-2);
  return before !== undefined && questionOf(await player.baseline(before.input)) === questionOf(game);
}

/** Turns a fail into a review where the program may have taken the spec's answer for the answer to something else. */
async function excuse(player: Player, found: GameVerdict, turn: Turn, wanted: FreeTurn): Promise<GameVerdict> {
  const { game } = found;
  if (found.verdict.status !== "failed" || !wantsDraws(wanted)) return found;
  const shown = game.broke ? 0 : (await diceShown(player, turn, wanted.shows)).dice.length;
  if (shown < (wanted.shows ?? 1) && (await mayDepart(player, turn))) return reviewGame(game, UNKNOWN_QUESTION);
  if (!game.broke && !(await showsAny(player, { input: turn.input, from: 0 }))) {
    const hasDrawn = game.draws(0).length > 0;
    const mayBeUnseen = hasDrawn
      ? game.observation.errorOutput !== ""
      : namesOtherChance(player) || (game.waiting && (await hidesItsChance(player, turn.input)));
    if (mayBeUnseen) return reviewGame(game, UNKNOWN_CHANCE);
  }
  // A first question that takes any line at all, and then gives way to another, was not asking for a number.
  if (turn.from === 1 && game.waiting && shown > 0 && /^\d+$/.test(wanted.type ?? "")) {
    const isOther = questionOf(game) !== questionOf(await player.baseline([]));
    if (isOther && (await diceShown(player, after([], "Ada"), shown)).dice.length === shown)
      return reviewGame(game, UNKNOWN_QUESTION);
  }
  return found;
}
