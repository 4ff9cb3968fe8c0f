/** A number in printed text, as `ignore: [wording]` sees it. */
export interface PrintedNumber {
  /** With its sign, where the dash before it is most likely one. */
  text: string;
  /** The other reading, where that dash may or may not be a sign. */
  otherwise?: string;
  /** It is in a question that the program asked, or in text that may be a banner, a menu or a question. */
  role?: "prompt" | "possible prompt";
}

const NUMBER = /\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
const PROMPT_END = /[?:>)\]]$/;

/** The numbers in some output. `parts` is that output, split wherever the program read a line. */
export function numbersIn(parts: string[]): PrintedNumber[] {
  const opening = new Set(parts.length > 1 ? parts[0]?.split("\n").map((line) => line.trim()) : []);
  return parts.flatMap((part, index) => {
    const lines = part.split("\n");
    const asked = index < parts.length - 1 ? lines.findLastIndex((line) => line.trim() !== "") : -1;
    return lines.flatMap((line, at) => {
      const isPrompt = at === asked && (at === lines.length - 1 || PROMPT_END.test(line.trim()));
      // A line that comes before anything is typed can't be a result, and a menu repeats such lines.
      const mayBePrompt = at === asked || opening.has(line.trim());
      const questionEnd = line.lastIndexOf("?");
      return [...line.matchAll(NUMBER)].map(({ 0: digits, index: start }): PrintedNumber => {
        const role = isPrompt ? "prompt" : mayBePrompt || start < questionEnd ? "possible prompt" : undefined;
        return { ...withSign(digits, line.slice(Math.max(0, start - 3), start)), role };
      });
    });
  });
}

/** `before` is the three characters before the digits. */
function withSign(digits: string, before: string): PrintedNumber {
  const negative = `-${digits}`;
  if (!/[-−]$/.test(before)) return { text: digits };
  const lead = before.slice(0, -1);
  // This dash subtracts or joins, as in 5-3, or frames, as in --3--. In 5--3 it is a sign again.
  if (/[\d)]$|(?<![\d)])-$/.test(lead)) return { text: digits };
  if (/\p{L}$/u.test(lead)) return { text: digits, otherwise: negative };
  return /[\d)] $/.test(lead) ? { text: negative, otherwise: digits } : { text: negative };
}

/** The most pairs that are tried beyond one for each number, which keeps the cost of long output linear. */
const MAX_STEPS = 100_000;

/**
 * Whether `all` becomes `wanted` when some of the numbers that may be in prompts are left out, and each doubtful dash
 * is read in either way. Where that would take too long to find out, it may be so.
 */
export function mayReduceTo(
  all: PrintedNumber[],
  wanted: PrintedNumber[],
  isSame: (one: string, other: string) => boolean,
): boolean {
  const readings = ({ text, otherwise }: PrintedNumber): string[] => (otherwise ? [text, otherwise] : [text]);
  const fits = (one: PrintedNumber, other: PrintedNumber | undefined): boolean =>
    other !== undefined && readings(one).some((a) => readings(other).some((b) => isSame(a, b)));
  const spare = all.length - wanted.length;
  if (spare < 0) return false;
  // Each entry is a count of wanted numbers that could have been found so far.
  let found = new Set([0]);
  let steps = 0;
  for (const [index, number] of all.entries()) {
    const next = new Set<number>();
    for (const count of found) {
      if (number.role !== undefined && index - count < spare) next.add(count);
      if (fits(number, wanted[count])) next.add(count + 1);
    }
    steps += found.size - 1;
    if (next.size === 0) return false;
    if (steps > MAX_STEPS) return true;
    found = next;
  }
  return found.has(wanted.length);
}
