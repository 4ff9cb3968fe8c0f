import { quote } from "../shared/quote.ts";
import { judgeCount } from "./count.ts";
import { effectsOn } from "./effects.ts";
import { judgeFairness } from "./fairness.ts";
import type { Turn } from "./game.ts";
import { failGame, type GameVerdict, judgeBrokenGame, reviewGame, UNKNOWN_QUESTION } from "./game-verdict.ts";
import { judgeLast } from "./last.ts";
import type { Player } from "./player.ts";
import { answer, DIRECT, effectOf, isExact, type Question, questionAt } from "./question.ts";
import type { FreeTurn } from "./read.ts";
import { judgeReplay } from "./replay.ts";
import { judgeVariety } from "./variety.ts";

type Known = Extract<Question, { kind: "known" }>;

/** Takes the program through the spec's turns from its opening, and stops at the first thing wrong. */
export async function walk(player: Player, opening: Turn, specified: FreeTurn[]): Promise<GameVerdict | undefined> {
  const hand = (await effectsOn(player, opening)).numbers.length;
  const played: [Turn, ...Turn[]] = [opening];
  let turn = opening;
  let asked: Known = { kind: "known", route: DIRECT, effect: [2, 3] };
  let when = "At the start";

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
        const isOwed =
          !wanted.optional &&
          (index === 1 || rest.some(({ shows, fair, varies }) => shows !== undefined || fair || varies));
        if (isOwed)
          return failGame(
            game,
            `${when} the program should ask its question, but ${game.waiting ? "it offers a new game" : "it ended"}`,
          );
        return rest.some(({ replays }) => replays) ? judgeReplay(player, played) : undefined;
      }
      asked = question;
      turn = answer(turn.input, asked.route, wanted.type);
      played.push(turn);
      when = `After ${specified
        .slice(1, index + 1)
        .map(({ type = "" }) => quote(type))
        .join(" and then ")}`;
    }
    const found =
      (await judgeReply(player, turn, wanted, when)) ??
      (wanted.last ? await judgeLast(player, turn, asked) : undefined) ??
      (wanted.replays ? await judgeReplay(player, played) : undefined);
    if (found !== undefined) return found;
  }
  return undefined;
}

async function judgeReply(
  player: Player,
  turn: Turn,
  { type, shows, fair, varies }: FreeTurn,
  when: string,
): Promise<GameVerdict | undefined> {
  if (shows === undefined && !fair && !varies) return undefined;
  const game = await player.baseline(turn.input);
  if (game.broke) return judgeBrokenGame(game, player);
  const hoped = shows ?? (/^\d+$/.test(type ?? "") ? Number(type) : undefined);
  const count = shows === undefined ? undefined : await judgeCount(player, turn, shows, when);
  // Where too many or too few were shown, that is another check's concern, unless there is nothing to judge.
  return (
    count ??
    (fair ? await judgeFairness(player, turn, hoped) : undefined) ??
    (varies ? await judgeVariety(player, turn) : undefined)
  );
}

/** An optional question counts only where it is plainly the one that was asked before. */
async function sameAgain(player: Player, { input }: Turn, asked: Known): Promise<Question> {
  const waiting = (await player.baseline(input)).waiting;
  return waiting && isExact(await effectOf(player, input, asked.route)) ? asked : { kind: "over" };
}
