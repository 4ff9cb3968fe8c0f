import { stripVTControlCharacters } from "node:util";

/** A reply as a person would see it. */
export interface Screen {
  text: string;
  numbers: number[];
  /** The text without its numbers. */
  wording: string;
}

// A dash is a sign only where it can't be joining or framing numbers, as in 0-5 or --3--.
export const NUMBER = /(?:(?<![\p{L}\d-])-)?\d+(?:\.\d+)?/gu;
const GLYPHS = "⚀⚁⚂⚃⚄⚅";
const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBER_WORDS.join("|")})\\b`, "gi");

export function screenOf(output: string): Screen {
  const text = stripVTControlCharacters(output)
    .split(/(?<!\r)\r*\n/)
    .map(overtype)
    .join("\n")
    .replace(/[⚀-⚅]/g, (glyph) => ` ${GLYPHS.indexOf(glyph) + 1} `)
    .replace(/(?<=[\w;$])@[0-9a-f]{1,8}\b/g, "@");
  return {
    text,
    numbers: (text.match(NUMBER) ?? []).map(Number),
    wording: text.replace(NUMBER, "").replace(/[^\S\n]+/g, " "),
  };
}

/** The same screen with "Six" as 6. */
export function inDigits({ text }: Screen): Screen {
  return screenOf(text.replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()))));
}

/** Its words, numbers and other marks, without the spaces between them. */
export function tokensOf({ text }: Screen): string[] {
  return text.toLowerCase().match(/\p{L}+|\d+|\S/gu) ?? [];
}

/** Another way to read the numbers, for `dice` that are run together as in 35116, or 3.5.1, or bulleted as -3. */
export function digitsOf({ text }: Screen, dice: number): number[] {
  return (text.match(/\d+/g) ?? [])
    .flatMap((run) => (run.length > 2 || run.length === dice ? [...run] : run))
    .map(Number);
}

/** Each list without the items that all of them share, which are wording. */
export function withoutCommon<Item>(lists: Item[][]): Item[][] {
  const common = lists.reduce((shared, list) => without(shared, without(shared, list)), lists[0] ?? []);
  return lists.map((list) => without(list, common));
}

export function occurrences<Item>(list: Item[], value: Item): number {
  return list.filter((item) => item === value).length;
}

function without<Item>(list: Item[], removed: Item[]): Item[] {
  const left = new Map<Item, number>();
  for (const value of removed) left.set(value, (left.get(value) ?? 0) + 1);
  return list.filter((value) => {
    const remaining = left.get(value) ?? 0;
    left.set(value, remaining - 1);
    return remaining <= 0;
  });
}

/** A return starts the line afresh once more is written, and a backspace takes a character back. */
function overtype(line: string): string {
  const frame = line.includes("\r") ? (line.split("\r").findLast((part) => part !== "") ?? "") : line;
  if (!frame.includes("\b")) return frame;
  const cells: string[] = [];
  for (const character of frame) character === "\b" ? cells.pop() : cells.push(character);
  return cells.join("");
}
