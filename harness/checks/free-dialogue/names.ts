import { occurrences, type Screen, tokensOf, withoutCommon } from "./screen.ts";

// What can be told of faces that are words or pictures. Each function takes one screen for each outcome of a draw.

/** What is printed where a table of faces is read past its end. */
const NO_VALUE = /\b(?:undefined|NaN|null)\b/g;
/** What is printed by the last branch of a choice among faces, which no draw should reach. */
const COMPLAINT = /\b(?:invalid|unknown|error|oops|impossible)\b|\?{2,}/gi;
/** What is left in a line when a word is missing from it. */
const GAP = /\s$|\S {2}|\s[.,!]|:$|\(\)|\[\]/;

/** An outcome that shows no face, and what it shows instead. */
export interface Blank {
  index: number;
  shows: string;
}

export function findNoValue(screens: Screen[]): Blank | undefined {
  return findRare(screens, NO_VALUE);
}

/** An outcome that only leaves out what each of the others adds: a word, or its pips. */
export function findBlank(screens: Screen[], lowest: number): Blank | "unsure" | undefined {
  const pips = pipsOf(screens);
  if (pips !== undefined) {
    const index = pips.counts.indexOf(Math.min(...pips.counts));
    const { start, end } = varyingPart(screens);
    const { text } = screens[index] as Screen;
    const hasPip = text.slice(Math.max(start - 2, 0), text.length - end + 2).includes(pips.mark);
    return hasPip || lowest < 1 ? undefined : { index, shows: "a face with no pips" };
  }
  const own = withoutCommon(screens.map(tokensOf));
  const index = own.findIndex((tokens) => tokens.length === 0);
  const isNamed = (tokens: string[]): boolean => tokens.some((token) => /[\p{L}\d]/u.test(token));
  if (index === -1 || own.filter(isNamed).length < screens.length - 1) return undefined;
  // With no gap where a name would be, this may be the shortest of the names, as "likely" is beside "not likely".
  const lines = withoutCommon(screens.map(({ text }) => text.split("\n")))[index] ?? [];
  return lines.some((line) => /\p{L}/u.test(line) && !GAP.test(line)) ? "unsure" : { index, shows: "nothing" };
}

/** Whether the outcomes may differ only in what follows from a face, while a face itself is missing or repeated. */
export function isSuspect(screens: Screen[]): boolean {
  if (findRare(screens, COMPLAINT) !== undefined) return true;
  if (pipsOf(screens) !== undefined) return false;
  const { start } = varyingPart(screens);
  const lines = screens.map(({ text }) => text.slice(start).split("\n", 1)[0] ?? "");
  const variants = new Set(lines).size;
  if (variants > screens.length / 2 && variants < screens.length) return lines.every((line) => /\p{L}{3}/u.test(line));
  const named = lines.filter((line) => /^[^\s.,!]/.test(line) && /[\p{L}\d]/u.test(line));
  const isWordStart = !/[\p{L}\d]/u.test(screens[0]?.text[start - 1] ?? "");
  return (
    screens.length > 2 &&
    isWordStart &&
    named.length === screens.length - 1 &&
    lines.some((line) => /^\s*(?:$|[.,!])/.test(line))
  );
}

/** The mark of which each outcome has one more to a die than another, and how many each has. */
export function pipsOf(screens: Screen[]): { mark: string; counts: number[] } | undefined {
  if (screens.length < 4) return undefined;
  const marks = screens.map(({ text }) => [...text.replace(/[\s\d]/g, "")]);
  for (const mark of new Set(withoutCommon(marks).flat())) {
    const counts = marks.map((list) => occurrences(list, mark));
    const [least = 0, next = 0, ...rest] = counts.toSorted((a, b) => a - b);
    if (next > least && rest.every((count, index) => count === next + (index + 1) * (next - least)))
      return { mark, counts };
  }
  return undefined;
}

/** Sorts the outcomes into `faces` equal classes by a word or number that each class has, as cards are by rank. */
export function classesOf(screens: Screen[], faces: number): number[][] | undefined {
  const own = withoutCommon(screens.map(tokensOf));
  const classes = new Map<string, number[]>();
  for (const token of new Set(own.flat())) {
    const members = own.flatMap((tokens, index) => (tokens.includes(token) ? [index] : []));
    if (members.length * faces === screens.length) classes.set(String(members), members);
  }
  const found = [...classes.values()];
  return found.length === faces && new Set(found.flat()).size === screens.length ? found : undefined;
}

function findRare(screens: Screen[], pattern: RegExp): Blank | undefined {
  const found = withoutCommon(screens.map(({ text }): string[] => text.match(pattern) ?? []));
  const index = found.findIndex((words) => words.length > 0);
  return index === -1 ? undefined : { index, shows: found[index]?.[0] ?? "" };
}

/** How many characters all the screens share at their start, and at their end. */
function varyingPart(screens: Screen[]): { start: number; end: number } {
  const texts = screens.map(({ text }) => text);
  const shortest = Math.min(...texts.map(({ length }) => length));
  const isShared = (index: number): boolean => texts.every((text) => text.at(index) === texts[0]?.at(index));
  let [start, end] = [0, 0];
  while (start < shortest && isShared(start)) start++;
  while (start + end < shortest && isShared(-end - 1)) end++;
  return { start, end };
}
