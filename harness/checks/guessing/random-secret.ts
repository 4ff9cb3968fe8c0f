import type { Verdict } from "../../model/verdict.ts";
import { failure } from "../shared/ending.ts";
import type { Opening } from "./opening.ts";
import { hasCrashed, inReview, type Played, type Player } from "./player.ts";
import { fixSecret } from "./secret.ts";

const LAUNCHES = 30;
const EDGE = 1e-4;

/** The secret must be able to be any number of the range and no other, and must differ from game to game. */
export async function judgeRandomSecret(player: Player, opening: Opening): Promise<Verdict | undefined> {
  const { from, to } = player.rules;
  const sameness = await judgeVariety(player, opening);
  if (sameness !== undefined) return sameness;
  const outside = await judgeEnds(player, opening);
  if (outside?.status === "failed") return outside;
  const middle = Math.floor((from + to) / 2);
  for (const secret of [from, to, from + 1, middle, middle + 1, to - 1]) await fixSecret(secret, player, opening);
  return outside;
}

/** Without scripted draws, a right program gives one reply to the middle guess in all launches about once in 10⁹. */
async function judgeVariety(player: Player, { answers, drawn }: Opening): Promise<Verdict | undefined> {
  const { from, to } = player.rules;
  const input = [...answers, Math.floor((from + to) / 2)];
  const games = await player.playAll(Array.from({ length: LAUNCHES }, (_, index) => ({ input, launch: index + 1 })));
  const [first] = games as [Played];
  const distinct = (keyOf: (game: Played) => unknown): number => new Set(games.map(keyOf)).size;
  const isSame = distinct((game) => player.replyTo(game, answers.length, answers.length).text) === 1;
  if (drawn > 0 && isSame && distinct(({ observation }) => observation.draws[0]?.point) === 1)
    return player.shown(failure("The secret is the same in every game, since its generator has a fixed seed"), first);
  if (drawn > 0) return undefined;
  const verdict = isSame
    ? failure(`No random number is drawn, and ${LAUNCHES} games all gave the same reply to ${input.at(-1)}`)
    : inReview("The secret doesn't come from a random generator that labgrade knows");
  return player.shown(verdict, first);
}

/** No secret may be below the lowest guess or above the highest. The hints are compared, so they may be swapped. */
async function judgeEnds(player: Player, opening: Opening): Promise<Verdict | undefined> {
  const { answers } = opening;
  const { from, to } = player.rules;
  // The points inside the range are those at which a generator without a bound gives a negative number.
  const points = [
    0.5,
    EDGE,
    1 - EDGE,
    ...[1, 2, 3].map((at) => (Math.floor((at * player.size) / 4) + 0.2) / player.size),
  ];
  const play = (guess: number): Promise<Played[]> =>
    player.playAll(points.map((point) => ({ input: [...answers, guess], script: player.scriptAt(point) })));
  const sideIn = (game: Played | undefined): string | undefined =>
    game && player.replyTo(game, answers.length, answers.length).hint?.side;
  const [lowest, highest] = [await play(from), await play(to)];
  const crashed = [...lowest, ...highest].find(hasCrashed);
  if (crashed !== undefined) return player.stopped(crashed);
  const [whenLow, whenHigh] = [sideIn(lowest[0]), sideIn(highest[0])];
  if (whenLow === undefined || whenHigh === undefined || whenLow === whenHigh) {
    const what = "Without two hints that it can read, labgrade can't tell whether the secret stays in its range";
    return player.shown(inReview(what), lowest[0] as Played);
  }
  const isMiss = (game: Played): boolean => !player.replyTo(game, answers.length, answers.length).saysWon;
  const below = lowest.find((game) => sideIn(game) === whenHigh && isMiss(game));
  const above = highest.find((game) => sideIn(game) === whenLow && isMiss(game));
  const outside = below ?? above;
  if (outside === undefined) return undefined;
  const where = below === undefined ? `above ${to}` : `below ${from}`;
  const what = `The secret should be from ${from} to ${to}, but going by the hints it can be ${where}`;
  return player.shown(failure(what), outside);
}
