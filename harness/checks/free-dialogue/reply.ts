import { quote } from "../shared/quote.ts";
import { judgeCount } from "./count.ts";
import { judgeFairness } from "./fairness.ts";
import type { Turn } from "./game.ts";
import { type GameVerdict, judgeBrokenGame } from "./game-verdict.ts";
import { judgeHand } from "./hand.ts";
import type { Player } from "./player.ts";
import type { FreeTurn } from "./read.ts";
import { asRefusal } from "./refusal.ts";
import { judgeVariety } from "./variety.ts";

/** Whether the turn says that its reply shows at least one draw. */
export function wantsDraws({ shows, fair, varies }: FreeTurn): boolean {
  return shows === undefined ? fair === true || varies === true : shows > 0;
}

/** The start of a sentence about the reply to the spec's turn of this index. */
export function whenOf(specified: FreeTurn[], index: number): string {
  const typed = specified.slice(1, index + 1).map(({ type = "" }) => quote(type));
  return index === 0 ? "At the start" : `After ${typed.join(" and then ")}`;
}

/** Judges the draws in the last of the turns played. `hoped` is how many are likely, where the spec doesn't say. */
export async function judgeReply(
  player: Player,
  played: Turn[],
  specified: FreeTurn[],
  hoped?: number,
): Promise<GameVerdict | undefined> {
  const index = played.length - 1;
  const turn = played[index] as Turn;
  const { type, shows, fair, varies, keeps } = specified[index] as FreeTurn;
  if (shows === undefined && !fair && !varies && keeps === undefined) return undefined;
  const game = await player.baseline(turn.input);
  if (game.broke) return judgeBrokenGame(game, player);
  const when = whenOf(specified, index);
  const later = specified.slice(index + 1, specified.findLastIndex((one) => one.varies) + 1);
  const planned = [...turn.input, ...later.flatMap(({ type }) => type ?? [])];
  // Where too many or too few were shown, that is another check's concern, unless there is nothing to judge.
  const found =
    (shows === undefined ? undefined : await judgeCount(player, turn, shows, when)) ??
    (fair ? await judgeFairness(player, turn, shows ?? hoped, when) : undefined) ??
    (varies ? await judgeVariety(player, turn, planned, when) : undefined) ??
    (keeps === undefined ? undefined : await judgeHand(player, played, keeps, when));
  const isRefused = found?.miscounted !== undefined && game.waiting && game.draws(turn.from).length === 0;
  return isRefused && type !== undefined && shows !== 0 ? asRefusal(found, type) : found;
}
