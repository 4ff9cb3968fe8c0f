import { ENDS_EARLY, failure } from "../shared/ending.ts";
import { drawnAfter, hasCrashed, inReview, type Played, type Player, Settled, waitsAfter } from "./player.ts";
import type { Rules } from "./read.ts";
import { asksYesOrNo, onlyOffersAnotherGame, plainOf, promptOf, wordingOf } from "./reply.ts";

/** The way from the start of the program to its first guess. */
export interface Opening {
  /** What to type before it. */
  answers: string[];
  /** One of those may have changed the rules, as a level does, so no fault that follows is certain. */
  mayChangeRules: boolean;
  /** How many draws have been made once the first guess is answered. */
  drawn: number;
  /** A game in which the reply to a guess was the same, letter for letter, as with any other secret. */
  withoutHint?: Played;
}

export interface Answer {
  /** The likeliest first. */
  lines: string[];
  isHarmless: boolean;
}

const MAX_QUESTIONS = 4;
const POINTS = [0.03, 0.21, 0.38, 0.64, 0.82, 0.97];

/** What to say to a question that is not for a guess. Undefined if it is not one of the usual questions. */
export function answerTo(output: string, { from, to, tries }: Rules): Answer | undefined {
  const text = plainOf(output);
  const prompt =
    promptOf(text)
      .split(/[.!] (?=.*\p{L})/u)
      .at(-1) ?? "";
  if (/\bname\b|who are you|call you|who is playing|who's playing/.test(prompt))
    return { lines: ["Ada"], isHarmless: true };
  if (/\b(?:press|hit) \W?(?:enter|return|any key)/.test(prompt) && !/number|your guess|a guess/.test(prompt))
    return { lines: [""], isHarmless: true };
  if (asksYesOrNo(text) || /\bready\b[^:]*\?\s*$/.test(prompt))
    return {
      lines: ["y", "yes", "Y", "true", "1"],
      isHarmless: !/hard|easy|level|custom|limit|hint|mode/.test(prompt),
    };
  if (/how many (?:tries|guesses|attempts)/.test(prompt)) return { lines: [String(tries ?? 50)], isHarmless: false };
  if (/\bguess\b/.test(prompt)) return undefined;
  if (/\b(?:max(?:imum)?|upper|highest|largest)\b/.test(prompt)) return { lines: [String(to)], isHarmless: false };
  if (/\b(?:min(?:imum)?|lower|lowest|smallest)\b/.test(prompt)) return { lines: [String(from)], isHarmless: false };
  return undefined;
}

/** Answers the program's questions until it asks for a guess. */
export async function findOpening(player: Player): Promise<Opening> {
  const answers: string[] = [];
  let mayChangeRules = false;
  let played = await player.play({ input: [], script: player.scriptAt(0.5) });
  if (hasCrashed(played)) throw new Settled(player.stopped(played));
  if (!waitsAfter(played, 0))
    throw new Settled(
      player.shown({ ...failure("The program ended without asking for a guess"), obstacle: ENDS_EARLY }, played),
    );

  while (answers.length <= MAX_QUESTIONS) {
    const asked = lastOutputOf(played);
    const usual = answerTo(asked, player.rules);
    const found = usual === undefined ? await tryGuessing(player, answers, asked) : undefined;
    if (found !== undefined) return { ...found, answers, mayChangeRules };
    const { lines, isHarmless } = usual ?? { lines: ["1", "y", "Ada", ""], isHarmless: false };
    const tried = await player.playAll(
      lines.map((line) => ({ input: [...answers, line], script: player.scriptAt(0.5) })),
    );
    const next = tried.find(
      (one) => waitsAfter(one, answers.length + 1) && promptOf(lastOutputOf(one)) !== promptOf(asked),
    );
    if (next === undefined) {
      const repeated = tried.find((one) => waitsAfter(one, answers.length + 1));
      if (repeated === undefined || answers.length > 0 || !onlyOffersAnotherGame(plainOf(asked))) break;
      throw new Settled(player.shown(failure("The program offers another game without asking for a guess"), repeated));
    }
    answers.push(next.input.at(-1) ?? "");
    mayChangeRules ||= !isHarmless;
    played = next;
  }
  throw new Settled(player.shown(inReview("labgrade can't tell where the program asks for a guess"), played));
}

/** Undefined unless the program takes what is typed next as a guess. */
async function tryGuessing(
  player: Player,
  answers: string[],
  asked: string,
): Promise<Pick<Opening, "drawn" | "withoutHint"> | undefined> {
  const { from, to } = player.rules;
  const guess = Math.floor((from + to) / 2);
  const games = await player.playAll([
    ...POINTS.map((point) => ({ input: [...answers, guess], script: player.scriptAt(point) })),
    ...[from + 1, to - 1].map((other) => ({ input: [...answers, other], script: player.scriptAt(0.5) })),
  ]);
  const replies = games.map((game) => player.replyTo(game, answers.length, answers.length));
  const bySecret = new Set(replies.slice(0, POINTS.length).map(({ text }) => text));
  const byGuess = new Set(replies.slice(POINTS.length).map(({ text }) => wordingOf(text)));
  const prompt = promptOf(plainOf(asked));
  const isMenu = /option|choice|choose|select|level|difficult|menu|how many/.test(prompt);
  const asksForGuess = /guess/.test(prompt) && !isMenu;
  const hints = !isMenu && replies.every(({ hint }) => hint !== undefined);
  if (!(bySecret.size > 1 && byGuess.size > 1) && !asksForGuess && !hints) {
    // A program that repeats its request for a number and says nothing else is still asking for a guess.
    const repeats = /number/.test(prompt) && !isMenu && games.every((game) => drawnAfter(game, answers.length) > 0);
    if (!repeats) return undefined;
  }
  const [first] = games as [Played];
  if (games.every(hasCrashed) && asksForGuess) throw new Settled(player.stopped(first));
  const drawn = Math.min(...games.map((game) => drawnAfter(game, answers.length + 1)));
  return { drawn, withoutHint: bySecret.size === 1 && byGuess.size === 1 && drawn > 0 ? first : undefined };
}

export function lastOutputOf({ observation }: Played): string {
  return observation.replies.at(-1)?.text ?? "";
}
