import { stripVTControlCharacters } from "node:util";
import { type Hint, hintIn, hintInRange } from "./hints.ts";

/** What the program said to one guess, as far as its words can be read. */
export interface Reply {
  /** For messages. */
  quoted: string;
  /** In lower case, without colour codes. */
  text: string;
  /** Those that the program did not also print before the first guess, as it does its rules and its prompt. */
  clauses: string[];
  hint?: Hint;
  /** It has words for one side, and a range for the other. */
  isAtOdds: boolean;
  saysWon: boolean;
  saysLost: boolean;
  /** The program ended, or asks whether to play another game. */
  isOver: boolean;
  hasEnded: boolean;
}

/** Only this much of a reply is read, which bounds the cost of the patterns. */
const MAX_READ = 4000;

const WON =
  /congrat|\b(?:correct(?:ly)?|right|wins?|winner|won|bingo|exactly|success|victory|hooray|yay|bullseye|jackpot)\b|\b(?:got|nailed|did|cracked|that's|that is) it\b|\b(?:guessed|found|got) (?:it|the|my|me)\b|well done|spot on/;
const NOT_WON =
  /\b(?:not|never|no|almost|nearly|failed|if|until|to win|i win|i won|computer|house)\b|n't|\b(?:correct|right) (?:\w+ )?(?:was|is|direction|track|way|number$|answer$)|\b(?:wins|games won|won \d)/;
const TRIES = "(?:tries|guesses|attempts|turns|chances|lives)";
const LOST = new RegExp(`\\byou(?:'ve| have)? los[et]\\b|\\b(?:out of|no more) ${TRIES}|better luck|\\bfailed to\\b`);
const ANOTHER_GAME = /play again|play another|another (?:game|round)|new game|replay|rematch|keep playing|go again/;
const BARE_OFFER =
  /^(?:(?:do you |would you )?(?:want|like|wish) to )?(?:play again|(?:play )?another (?:game|round))(?: (?:y|yes|true)(?:\/| or )(?:n|no|false))?$/;
const YES_OR_NO = /\b(?:y(?:es)?\W{1,5}(?:or\W+)?no?|true\W+(?:or\W+)?false)\b|\b(?:do|would) you (?:want|like|wish)\b/;

export function plainOf(output: string): string {
  const text = stripVTControlCharacters(output);
  const half = MAX_READ / 2;
  const read = text.length > MAX_READ ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
  return read.toLowerCase().replaceAll("’", "'");
}

export function clausesOf(text: string): string[] {
  return text
    .split(/[\n\r.!?;:,()[\]|—–]| -+>? |\b(?:but|so)\b|(?<=(?:high|low|big|small) )(?=and|go|try|aim|guess)/)
    .map((clause) => clause.replace(/[^\p{L}\d'/\p{So}↑↓]+/gu, " ").trim())
    .filter((clause) => clause !== "");
}

export function wordingOf(text: string): string {
  return text.replace(/\d+/g, "0").replace(/\s+/g, " ").trim();
}

/** The last line that has words in it. */
export function promptOf(text: string): string {
  return text.split("\n").findLast((line) => /\p{L}/u.test(line)) ?? "";
}

export function asksYesOrNo(text: string): boolean {
  return YES_OR_NO.test(promptOf(text));
}

export function offersAnotherGame(text: string): boolean {
  return ANOTHER_GAME.test(text);
}

/** The text is a plain offer of another game, with not a word or a picture more. */
export function onlyOffersAnotherGame(text: string): boolean {
  return BARE_OFFER.test(clausesOf(text).join(" "));
}

export interface Exchange {
  guess: number;
  output: string;
  /** All that was printed before the first guess. */
  opening: string;
  hasEnded: boolean;
}

export function readReply({ guess, output, opening, hasEnded }: Exchange, range: { from: number; to: number }): Reply {
  const text = plainOf(output);
  const all = clausesOf(text);
  const known = new Set(clausesOf(plainOf(opening)).map(wordingOf));
  const clauses = all.filter((clause) => !known.has(wordingOf(clause)));
  // Rules may quote the hints, so the start of a reply is read even if it is also in the opening.
  const isFirstQuoted = all.length > 1 && !clausesOf(promptOf(plainOf(opening))).includes(all[0] ?? "");
  const read = isFirstQuoted ? [...new Set([...all.slice(0, 1), ...clauses])] : clauses;
  const inWords = hintIn(read) ?? (read.length === 0 || hintIn(all)?.isSure ? hintIn(all) : undefined);
  const inRange = hintInRange(text, guess, range);
  return {
    quoted: stripVTControlCharacters(output).trim().split("\n")[0]?.trim() ?? "",
    text,
    clauses: read,
    hint: inWords ?? inRange,
    isAtOdds: inWords !== undefined && inRange !== undefined && inWords.side !== inRange.side,
    saysWon: read.some((clause) => WON.test(clause) && !NOT_WON.test(clause)),
    saysLost: read.some((clause) => LOST.test(clause)),
    isOver: hasEnded || clauses.some(offersAnotherGame),
    hasEnded,
  };
}
