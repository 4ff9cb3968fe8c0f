import type { Script } from "../../model/dice.ts";
import type { Verdict } from "../../model/verdict.ts";
import { failure } from "../shared/ending.ts";
import { quote } from "../shared/quote.ts";
import { judgeGuesses, type Round } from "./guesses.ts";
import { answerTo, lastOutputOf, type Opening } from "./opening.ts";
import { drawnAfter, hasCrashed, inReview, type Played, type Player, waitsAfter } from "./player.ts";
import { asksYesOrNo, offersAnotherGame, plainOf, promptOf } from "./reply.ts";
import { fixSecret } from "./secret.ts";

const YES = ["y", "yes", "Y", "YES", "Yes", "1", "true", "p", "play", "again", ""];
const NO = ["n", "no", "N", "NO", "No", "0", "2", "false", "q", "quit", "exit"];
const GAMES = 3;
/** Enough for one game in which each reply draws a few numbers of its own. */
const DRAWS_A_GAME = 200;

/** After `round`, the player must be able to stop, or to play on with a new secret and all the tries. */
export async function judgeReplays(round: Round, player: Player, opening: Opening): Promise<Verdict | undefined> {
  let current = round;
  for (let game = 2; game <= GAMES; game++) {
    const input = [...current.before, ...current.guesses.map(String)];
    const ended = await player.play({ input, script: current.script });
    if (!waitsAfter(ended, input.length)) {
      const what = `After game ${game - 1} the program should offer another, but it ends`;
      return player.shown(failure(what), ended);
    }
    const { secret, guesses } = swapped(current, player);
    const { point } = await fixSecret(secret, player, opening);
    const kept = ended.observation.draws.slice(0, drawnAfter(ended, input.length - 1));
    const points = [...kept.map((draw) => draw.point), ...Array(DRAWS_A_GAME).fill(point)];
    const script: Script = { ...current.script, draws: points.map((one) => player.drawAt(one)) };

    const offer = plainOf(lastOutputOf(ended));
    const stops = await player.playAll(NO.map((line) => ({ input: [...input, line], script })));
    const canStop = stops.some((one) => !waitsAfter(one, one.input.length) && !hasCrashed(one));
    if (!canStop && startsUnasked(ended, round.first))
      return player.shown(failure(`After game ${game - 1} the program starts another without asking`), ended);
    const goes = await player.playAll(YES.map((line) => ({ input: [...input, line], script })));
    const again = goes.find((one) => asksAnew(one, offer));
    // With a question in words for yes and no, the answers that were tried are the right ones.
    const isPlain = asksYesOrNo(offer) && /\b(?:y|yes|true)\b/.test(promptOf(offer));
    const unmet = (what: string, played: Played): Verdict =>
      player.shown(isPlain ? failure(what) : inReview(`${what} that labgrade knows`), played);
    if (again === undefined) return unmet("Another game doesn't start after any word for yes", goes[0] as Played);
    if (!canStop) {
      const hasMore = stops.some(
        (one) => answerTo(lastOutputOf(one), player.rules) || /quit|exit/i.test(lastOutputOf(one)),
      );
      const what = "The program doesn't stop after any word for no";
      return hasMore ? player.shown(inReview(what), stops[0] as Played) : unmet(what, stops[0] as Played);
    }

    const before = await upToGuess(again, script, player, opening);
    current = { ...current, secret, guesses, before, script };
    const verdict = await judgeGuesses(current, player);
    if (verdict === undefined) continue;
    const message = `In game ${game}, after ${quote(again.input.at(-1) ?? "")}: ${verdict.message}`;
    const hasDrawn =
      drawnAfter(await player.play({ input: [...before, secret], script }), before.length + 1) > kept.length;
    if (!hasDrawn && opening.drawn <= 1)
      return {
        ...verdict,
        ...failure(`Game ${game} has the same secret as the one before, since no new one is drawn`),
      };
    const isCertain = hasDrawn && (isPlain || offersAnotherGame(offer));
    return isCertain ? { ...verdict, message } : { ...verdict, ...inReview(message.replace(/\.$/, "")) };
  }
  return undefined;
}

/** The program asks for a first guess again, and has never spoken of a way to stop. */
function startsUnasked(ended: Played, first: number): boolean {
  const texts = ended.observation.replies.map(({ text }) => plainOf(text));
  const prompt = promptOf(texts[first] ?? "");
  const mayStop = texts.some((text) => /quit|exit|stop|\bend\b|leave|give up|ctrl|\bq\b|-1\b|\b0 to\b/.test(text));
  return /guess|number/.test(prompt) && promptOf(texts.at(-1) ?? "") === prompt && !mayStop;
}

function asksAnew(played: Played, offer: string): boolean {
  const prompt = promptOf(plainOf(lastOutputOf(played)));
  return (
    waitsAfter(played, played.input.length) &&
    prompt !== promptOf(offer) &&
    !/invalid|\by\b.*\bn\b|yes.*no/.test(prompt)
  );
}

/** A won game of the same length, whose secret is the last wrong guess of this one. */
function swapped({ secret, guesses }: Round, { rules }: Player): Pick<Round, "secret" | "guesses"> {
  const next = guesses.findLast((guess) => guess !== secret) ?? (secret === rules.from ? rules.to : rules.from);
  const misses = guesses.filter((guess) => guess !== next && guess !== secret);
  const fits = [secret, ...misses].slice(0, Math.max(guesses.length, Math.min(2, rules.tries ?? 2)) - 1);
  return { secret: next, guesses: [...fits, next] };
}

/** A new game may ask for the name again, or some other of the opening's questions. */
async function upToGuess(again: Played, script: Script, player: Player, opening: Opening): Promise<string[]> {
  const { replies } = again.observation;
  const prompts = opening.answers.map((_, index) => promptOf(replies[index]?.text ?? ""));
  let played = again;
  for (const _ of prompts) {
    const answer = opening.answers[prompts.indexOf(promptOf(lastOutputOf(played)))];
    if (answer === undefined) break;
    played = await player.play({ input: [...played.input, answer], script });
  }
  return played.input;
}
