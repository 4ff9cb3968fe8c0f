import { asksHowMany, findLateOpening, mayBeCounts, missesTheGame, reasonToDoubt, walkCounts } from "./counting.ts";
import { showsAny } from "./detour.ts";
import type { Turn } from "./game.ts";
import { judgeBrokenGame } from "./game-verdict.ts";
import { findOpening, showsDice } from "./opening.ts";
import type { Player } from "./player.ts";
import type { FreeTurn } from "./read.ts";
import { wantsDraws } from "./reply.ts";
import { diceShown } from "./shown.ts";
import { type Walk, walkAsWritten } from "./written.ts";

const START: Turn = { input: [], from: 0 };

/** Finds where the spec's turns begin in this program, and takes it through them. */
export async function follow(player: Player, specified: FreeTurn[]): Promise<Walk> {
  const [first = {}] = specified;
  const game = await player.baseline([]);
  if (game.broke) return { played: [START], found: judgeBrokenGame(game, player) };
  const isCounts = mayBeCounts(specified);

  const mayStartLate = isCounts && first.shows === undefined && !(await showsDice(player, START));
  const late = mayStartLate && !wantsDraws(first) ? await findLateOpening(player) : undefined;
  const isLost = mayStartLate && late === undefined && (await missesTheGame(player, specified));

  let opening = late ?? START;
  if (isLost || wantsDraws(first) || (first.shows === undefined && !game.waiting)) {
    const found = await findOpening(player);
    if ("verdict" in found) return { played: [START], found };
    opening = found;
  }

  const counted = async (): Promise<Walk> => {
    const found = await walkCounts(player, opening, specified);
    const doubt = found?.verdict.status === "failed" ? await reasonToDoubt(player, opening) : undefined;
    return { played: [opening], found, doubt };
  };
  const hasHand = async (): Promise<boolean> =>
    (await showsAny(player, opening)) && (await diceShown(player, opening, first.shows)).dice.length > 1;
  if (isLost) return counted();
  if (isCounts && (await asksHowMany(player, opening.input)) && (await showsAny(player, opening))) return counted();

  const walk = await walkAsWritten(player, opening, specified);
  if (specified.length === 1 && walk.found?.verdict.status === "failed") {
    return {
      ...walk,
      doubt:
        walk.doubt ?? ((await asksHowMany(player, opening.input)) ? await reasonToDoubt(player, opening) : undefined),
    };
  }
  if (!isCounts) return walk;
  // After a hand, answers that brought out no draws may have gone to some other question than how many.
  let isFollowed =
    walk.found?.miscounted === undefined && walk.played.length === specified.length && walk.doubt === undefined;
  for (const turn of walk.played.slice(1)) isFollowed &&= await showsAny(player, turn);
  return isFollowed || !(await hasHand()) ? walk : counted();
}
