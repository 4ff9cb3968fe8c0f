import type { Script } from "../../model/dice.ts";
import { count } from "../../model/text.ts";
import type { Verdict } from "../../model/verdict.ts";
import { failure } from "../shared/ending.ts";
import { quote } from "../shared/quote.ts";
import { hintOf } from "./hints.ts";
import { answerTo } from "./opening.ts";
import { drawnAfter, hasCrashed, inReview, type Played, type Player } from "./player.ts";
import type { Game } from "./read.ts";
import { asksYesOrNo, onlyOffersAnotherGame, promptOf, type Reply, wordingOf } from "./reply.ts";

/** One game within a run. */
export interface Round extends Game {
  /** All that is typed before its first guess. */
  before: string[];
  /** The index in the input of the first guess of the run's first game. */
  first: number;
  script: Script;
}

interface Turn {
  round: Round;
  player: Player;
  played: Played;
  reply: Reply;
  guess: number;
  /** It counts from 1. */
  number: number;
  /** The start of a sentence about this reply. */
  about: string;
}

/** Plays the guesses and judges each reply. A reply that can't be read doesn't hide a fault in a later one. */
export async function judgeGuesses(round: Round, player: Player): Promise<Verdict | undefined> {
  const { before, guesses, secret, script, first } = round;
  const played = await player.play({ input: [...before, ...guesses], script });
  let doubt: Verdict | undefined;
  for (const [index, guess] of guesses.entries()) {
    const typed = before.length + index + 1;
    const reply = player.replyTo(played, typed - 1, first);
    if (reply.hasEnded && hasCrashed(played)) return player.stopped(played);
    const about = `With the secret ${secret}, the reply to ${guess}`;
    const turn = { round, player, played, reply, guess, number: index + 1, about };
    const isLastTry = turn.number === player.rules.tries;
    const verdict = guess === secret ? await judgeWin(turn) : isLastTry ? await judgeLoss(turn) : judgeMiss(turn);
    if (verdict?.status === "failed") return player.shown(verdict, played, typed);
    doubt ??= verdict && player.shown(verdict, played, typed);
    if (reply.isOver || (index < guesses.length - 1 && asksSomethingElse(turn))) break;
  }
  return doubt;
}

function asksSomethingElse({ reply, player }: Turn): boolean {
  return asksYesOrNo(reply.text) || answerTo(reply.text, player.rules)?.lines[0] === "";
}

function judgeMiss(turn: Turn): Verdict | undefined {
  const { round, player, reply, guess, number, about } = turn;
  const { hint, isOver, quoted } = reply;
  if (isOver && reply.saysWon) return failure(`${about} takes it for right: ${quote(quoted)}`);
  if (isOver) {
    const what = `The game ends after ${count(number, "wrong guess", "wrong guesses")}`;
    const { tries } = player.rules;
    if (tries !== undefined) return failure(`${what}, but it should allow ${tries}`);
    return number > 2 ? inReview(`${what}, which may be a limit of its own`) : failure(what);
  }
  if (asksSomethingElse(turn)) return inReview("The program asks a question of its own between guesses");

  const side = guess > round.secret ? "high" : "low";
  if (hint === undefined) {
    const mayShowRange = numbersIn(reply.text).some((shown) => Math.abs(shown - guess) <= 1);
    const openingText = turn.played.observation.replies[round.first]?.text.toLowerCase() ?? "";
    if (!mayShowRange && wordingOf(openingText).endsWith(wordingOf(reply.text)))
      return failure(`${about} should say that it is too ${side}, but it gives no hint`);
    return inReview(`labgrade can't read ${quote(quoted)} as "too high" or "too low"`);
  }
  if (hint.side !== side && hint.isSure && !reply.isAtOdds)
    return failure(`${about} should say that it is too ${side}, but it says the opposite: ${quote(quoted)}`);
  if (hint.side !== side || reply.isAtOdds) return inReview(`${about} may point the wrong way: ${quote(quoted)}`);
  return undefined;
}

async function judgeWin(turn: Turn): Promise<Verdict | undefined> {
  const { round, reply, about, number } = turn;
  const { hint, saysWon, isOver, quoted } = reply;
  const wrong = (how: string): Verdict => failure(`${about} should say that it is right, but ${how}`);
  if (reply.saysLost) return wrong("it says that the game is lost");
  if (hint?.isSure && !saysWon && !isOver) return wrong(`it is ${quote(quoted)}`);
  const stray = await strayHintIn(turn);
  if (stray !== undefined) return wrong(`it ${saysWon ? "also " : ""}gives the hint ${quote(stray)}`);
  if (reply.text.trim() === "") return wrong("it says nothing");
  if (onlyOffersAnotherGame(reply.text)) return wrong("it only offers another game");
  if (!isOver && !asksYesOrNo(reply.text) && (await goesOnHinting(turn)))
    return failure(`With the secret ${round.secret}, the game goes on after the right guess`);
  const isLastTry = number === turn.player.rules.tries;
  const mayBeLoss =
    /sorry|wrong|nope|unlucky|too bad/.test(reply.text) || (isLastTry && /game over|\bwas\b/.test(reply.text));
  const saysMore = reply.clauses.some((clause) => !/again|another|bye|thank|^y ?\/? ?n$|^yes ?\/? ?no$/.test(clause));
  if (!saysWon && (!(isOver || asksYesOrNo(reply.text)) || mayBeLoss || !saysMore))
    return inReview(`labgrade can't read ${quote(quoted)} as "right"`);
  return round.counts ? judgeCount(turn) : undefined;
}

/** A clause of the reply to the right guess that is, word for word, the hint for a wrong one. */
async function strayHintIn(turn: Turn): Promise<string | undefined> {
  const { round, player, reply } = turn;
  const suspects = reply.clauses.filter((clause) => hintOf(clause)?.isSure);
  if (suspects.length === 0) return undefined;
  const { before, first, script } = round;
  const { from, to } = player.rules;
  const misses = [from, to].filter((guess) => guess !== round.secret);
  const games = await player.playAll(misses.map((guess) => ({ input: [...before, guess], script })));
  const hints = games.flatMap((game) => player.replyTo(game, before.length, first).clauses.map(wordingOf));
  return suspects.find((clause) => hints.includes(wordingOf(clause)));
}

/** A program that has drawn a new secret has begun another game. */
async function goesOnHinting({ round, player, played }: Turn): Promise<boolean> {
  const { input } = played;
  const { from, to } = player.rules;
  const further = await player.play({ input: [...input, round.secret === from ? to : from], script: round.script });
  const hasDrawn = drawnAfter(further, input.length + 1) > drawnAfter(further, input.length - 1);
  return !hasDrawn && player.replyTo(further, input.length, round.first).hint?.isSure === true;
}

async function judgeLoss({ round, player, played, reply, about, number }: Turn): Promise<Verdict | undefined> {
  if (reply.saysWon && !reply.saysLost) {
    const what = `${about}, the last try, takes it for right: ${quote(reply.quoted)}`;
    return /congrat|you (?:win|won|got it|guessed it)|^correct\W/m.test(reply.text) ? failure(what) : inReview(what);
  }
  if (reply.isOver || asksYesOrNo(reply.text)) return undefined;
  const { input } = played;
  const further = await player.play({ input: [...input, round.secret], script: round.script });
  const earlier = wordingOf(promptOf(player.replyTo(played, input.length - 2, round.first).text));
  const asksAsBefore = !reply.saysLost && reply.hint !== undefined && wordingOf(promptOf(reply.text)) === earlier;
  const hasDrawn = drawnAfter(further, input.length + 1) > drawnAfter(further, input.length - 1);
  const what = `The game should end after ${count(number, "wrong guess", "wrong guesses")}`;
  if (!hasDrawn && (asksAsBefore || player.replyTo(further, input.length, round.first).saysWon))
    return failure(`${what}, but it asks for another`);
  return reply.saysLost ? undefined : inReview(`${what}, and labgrade can't tell whether it does`);
}

const NUMBER_WORDS = [
  "one|first|single",
  "two|second",
  "three|third",
  "four|fourth",
  "five|fifth",
  "six|sixth",
  "seven|seventh",
  "eight|eighth",
  "nine|ninth",
  "ten|tenth",
];

function judgeCount({ round, reply: { text, quoted }, about, number, player }: Turn): Verdict | undefined {
  // In "3 of 7 tries" and "4 guesses left", only the 3 is a count of guesses made.
  const counted = text.replace(/(?<=\d) *(?:\/|of|out of)(?: your| the)? *\d+/g, "");
  const made = counted.replace(/\d+ (?:\w+ )?(?:left|remaining|to spare)/g, "");
  const numbers = numbersIn(made);
  const secretAt = numbers.indexOf(round.secret);
  const others = numbers.filter((_, at) => at !== secretAt || round.secret === number);
  const stated = /(\d+)(?:st|nd|rd|th)? (?:guess|tr[iy]|attempt|turn)/.exec(made)?.[1];
  const isMisstated = stated !== undefined && Math.abs(Number(stated) - number) === 1;
  if (others.includes(number) && !isMisstated) return undefined;
  const word = NUMBER_WORDS[number - 1];
  if (!isMisstated && word !== undefined && new RegExp(`\\b(?:${word})\\b`).test(text)) return undefined;
  const what = `${about} should say that it took ${count(number, "guess", "guesses")}`;
  const mayBeOtherwise =
    made !== counted || /wrong|miss|incorrect/.test(text) || (word === undefined && others.length === 0);
  const isLast = number === player.rules.tries && /last|final/.test(text);
  return mayBeOtherwise || isLast
    ? inReview(`${what}, and labgrade can't tell whether it does`)
    : failure(`${what}, but it is ${quote(text.includes("\n") && others.length > 0 ? text.trim() : quoted)}`);
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
