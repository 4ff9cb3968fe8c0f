import type { Game } from "./game.ts";

export const YES = ["y", "yes", "1", "true", "Y", "Yes", "YES"];
export const NO = ["n", "no", "0", "false", "N", "No", "NO", "2", "q", "quit", "stop", "exit"];

const MAX_WORDS = 24;

/** The words at the end of the last reply, among which a prompt usually names the answers that it takes. */
export function wordsOffered(game: Game): string[] {
  const { text } = game.screen(game.observation.replies.length - 1);
  const words = (text.match(/\p{L}+|-1\b/gu) ?? []).reverse();
  return [...new Set(words.flatMap((word) => [word, word.toLowerCase()]))].slice(0, MAX_WORDS);
}

/** The end of the last reply without its numbers: as many lines as it takes to say something, unlike "> ". */
export function questionOf(game: Game): string {
  const lines = game
    .screen(game.observation.replies.length - 1)
    .wording.trim()
    .split("\n");
  const start = lines.findLastIndex((line) => (line.match(/\p{L}+/gu) ?? []).length > 1);
  return lines.slice(Math.max(start, 0)).join("\n");
}

/** The last line that a reply left on the screen, without its numbers. */
export function promptOf(game: Game): string {
  return (
    game
      .screen(game.observation.replies.length - 1)
      .wording.trim()
      .split("\n")
      .at(-1)
      ?.trim() ?? ""
  );
}
