import { InputError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";
import { starterOf } from "./starter.ts";
import type { GivenLines, LintedFile } from "./toolchain.ts";

/** A line that could exempt code from a rule has a comment, an annotation or a word such as these. */
const MAY_EXEMPT = /\/[/*]|^\s*\*|@|checkstyle|suppress/i;
const COMMENT_LINE = /^\s*(\/[/*]|\*)/;

interface Mark {
  index: number;
  line: string;
  /** The line with the nearest line of code before it, and the line with the nearest one after it. */
  places: string[];
}

/** What the student's files still have of the starter, whose exemptions from style rules are the instructor's. */
export function withGivenLines(files: SourceFile[], variant: LanguageVariant): LintedFile[] {
  const starter = new Map(givenFilesOf(variant).map(({ name, text }) => [name, text]));
  return files.map((file) => {
    const original = starter.get(file.name);
    return original === undefined ? file : { ...file, given: givenLinesOf(file.text, original) };
  });
}

export function givenFilesOf(variant: LanguageVariant): Pick<SourceFile, "name" | "text">[] {
  if (variant.frozen !== undefined) return variant.frozen.starter ?? [];
  try {
    return starterOf(variant).map(({ name, text }) => ({ name, text }));
  } catch (error) {
    // A lab with a misplaced marker can still be graded. It has no starter, and `validate` says why.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Each of the starter's lines is found at most once, so a copy of it elsewhere is the student's own. */
function givenLinesOf(text: string, original: string): GivenLines {
  const marks = marksOf(text);
  const byPlace = new Map<string, number[]>();
  for (const { index, places } of marks.toReversed()) {
    for (const place of [places.join(""), ...places]) {
      if (!byPlace.has(place)) byPlace.set(place, []);
      byPlace.get(place)?.push(index);
    }
  }
  const kept = new Set<number>();
  const take = (place: string): boolean => {
    const candidates = byPlace.get(place) ?? [];
    let index = candidates.pop();
    while (index !== undefined && kept.has(index)) index = candidates.pop();
    if (index !== undefined) kept.add(index);
    return index !== undefined;
  };
  const lost = marksOf(original)
    .filter(({ places }) => !take(places.join("")))
    .filter(({ places }) => !places.some(take));
  return { kept: [...kept], lost: lost.map(({ line }) => line) };
}

function marksOf(text: string): Mark[] {
  const lines = text.split("\n");
  const squeezed = lines.map((line) => line.replace(/\s+/g, ""));
  const isCode = lines.map((line) => /\w/.test(line) && !COMMENT_LINE.test(line));
  const nearest = (order: number[]): number[] => {
    const found: number[] = [];
    let last = -1;
    for (const index of order) {
      found[index] = last;
      if (isCode[index]) last = index;
    }
    return found;
  };
  const [before, after] = [nearest([...lines.keys()]), nearest([...lines.keys()].reverse())];
  // The start of a neighbour is enough, and many comments beside one very long line then cost no more than others.
  const startOf = (index = -1): string => squeezed[index]?.slice(0, 200) ?? "";
  return lines.flatMap((line, index) => {
    if (!MAY_EXEMPT.test(line)) return [];
    const own = squeezed[index];
    return { index, line, places: [`${startOf(before[index])}\n${own}\n`, `\n${own}\n${startOf(after[index])}`] };
  });
}
