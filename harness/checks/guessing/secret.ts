import { failure } from "../shared/ending.ts";
import { quote } from "../shared/quote.ts";
import type { Opening } from "./opening.ts";
import { drawnAfter, hasCrashed, inReview, type Played, type Player, Settled } from "./player.ts";
import { asksYesOrNo, type Reply, wordingOf } from "./reply.ts";

/** How to make a number the secret. */
export interface Fixed {
  point: number;
  /** How many draws must be at that point. Later ones are others, which exposes a secret that is drawn again. */
  copies: number;
}

interface Tried {
  point: number;
  played: Played;
  reply: Reply;
}

/**
 * Finds the draw with which the program takes `secret` for right, so that it may turn draws into secrets in any way.
 * Where there is none, this settles the check.
 */
export async function fixSecret(secret: number, player: Player, opening: Opening): Promise<Fixed> {
  const { found, all } = await search(secret, player, opening);
  if (found !== undefined) return { point: found.point, copies: drawnAfter(found.played, opening.answers.length + 1) };
  const [{ played, reply }] = all as [Tried];
  if (hasCrashed(played)) throw new Settled(player.stopped(played));
  // All the draws of a game are alike here, so a secret that is made of several of them can have only a few values.
  const step = secret - player.rules.from < 2 ? 1 : -1;
  const isFound = async (other: number): Promise<boolean> => (await search(other, player, opening)).found !== undefined;
  if (opening.drawn > 1 && !((await isFound(secret + step)) && (await isFound(secret + 2 * step))))
    throw new Settled(player.shown(inReview(`labgrade can't make ${secret} the secret`), played));
  const verdict = failure(`Whatever random number is drawn, a first guess of ${secret} is never right`);
  const advice = `It gets replies such as ${quote(reply.quoted)}. Check the range of the secret, and how a guess is compared with it.`;
  throw new Settled(player.shown({ ...verdict, message: `${verdict.message} ${advice}` }, played));
}

async function search(secret: number, player: Player, { answers }: Opening): Promise<{ found?: Tried; all: Tried[] }> {
  const { size, rules } = player;
  const usual = (secret - rules.from + 0.5) / size;
  const near = [-1, 1, -0.5, 0.5].map((offset) => usual + offset / size);
  const everywhere = Array.from({ length: 2 * size }, (_, at) => (at + 0.9) / (2 * size));
  const all: Tried[] = [];
  for (const batch of [[usual], [...near, 1 - usual], everywhere]) {
    const points = batch.filter((point) => point > 0 && point < 1);
    const games = await player.playAll(
      points.map((point) => ({ input: [...answers, secret], script: player.scriptAt(point) })),
    );
    const tried = games.map((played, at) => ({
      point: points[at] as number,
      played,
      reply: player.replyTo(played, answers.length, answers.length),
    }));
    all.push(...tried);
    const found = tried.find(isWin);
    if (found !== undefined) return { found, all };
  }
  // A win in words that can't be read is still unlike the replies for the many other secrets.
  const counts = new Map<string, number>();
  const keyOf = ({ reply }: Tried): string => `${reply.isOver} ${wordingOf(reply.text)}`;
  for (const tried of all) counts.set(keyOf(tried), (counts.get(keyOf(tried)) ?? 0) + 1);
  const isRare = (tried: Tried): boolean => (counts.get(keyOf(tried)) ?? 0) <= 5;
  const found =
    all.find(({ reply, played }) => (reply.isOver || reply.saysWon) && !hasCrashed(played)) ??
    all.find((tried) => isRare(tried) && !tried.reply.hint?.isSure && !hasCrashed(tried.played));
  return { found, all };
}

function isWin({ reply: { saysWon, saysLost, isOver, hint, text }, played }: Tried): boolean {
  const stops = isOver || asksYesOrNo(text);
  if (hasCrashed(played)) return saysWon;
  return saysWon ? stops || hint === undefined : isOver && hint === undefined && !saysLost;
}
