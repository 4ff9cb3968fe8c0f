import { stripVTControlCharacters } from "node:util";
import { withPlainLineEnds } from "../../model/text.ts";
import type { Comparison } from "./keys.ts";
import { mayReduceTo, numbersIn, type PrintedNumber } from "./numbers.ts";

/** Text, or a program's output split wherever it read a line, which shows its prompts. */
export type Output = string | string[];

// Words, numbers and single marks, so that `a:1` is `a: 1` without its space, but `1 2` is never `12`.
const TOKEN = /\d+(?:\.\d+)?(?:e[+-]?\d+)?|\p{L}+|\s+|./gisu;
// Under `within`, -0.001 is near 0.001, so a sign has to be part of its number.
const SIGNED_TOKEN = new RegExp(`(?:(?<![\\d)])-)?${TOKEN.source}`, TOKEN.flags);

export function isSameText(expected: Output, actual: Output, comparison: Comparison): boolean {
  const [wanted, got] = [tidy(expected, comparison), tidy(actual, comparison)];
  if (wanted === got) return true;
  if (comparison.ignore?.includes("wording")) {
    const textsOf = (numbers: PrintedNumber[]): string[] => numbers.map(({ text }) => text);
    const [asked, all] = [textsOf(numbersOf(expected)), numbersOf(actual)];
    return [all, withoutPrompts(all)].some((numbers) => isSameTokens(asked, textsOf(numbers), comparison));
  }
  return (comparison.within === undefined ? [TOKEN] : [TOKEN, SIGNED_TOKEN]).some((token) =>
    isSameTokens(tokensOf(wanted, token, comparison), tokensOf(got, token, comparison), comparison),
  );
}

/** Whether two texts in free wording would have the same numbers, were their prompts and dashes read another way. */
export function mayBeSameText(expected: Output, actual: Output, comparison: Comparison): boolean {
  if (!comparison.ignore?.includes("wording")) return false;
  const [wanted, got] = [numbersOf(expected), numbersOf(actual)];
  const isSame = (one: string, other: string): boolean => isSameToken(one, other, comparison);
  return (
    mayReduceTo(got, wanted, isSame) || [got, withoutPrompts(got)].some((some) => mayReduceTo(wanted, some, isSame))
  );
}

/** The text without what never shows on a screen, unless the comparison is exact. */
export function tidy(output: Output, { exact }: Comparison): string {
  const text = [output].flat().join("");
  if (exact) return text;
  return visible(text)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd()
    .replace(/^\n+/, "");
}

/** What a comparison minds of a text. Texts that are the same in all of it have equal forms. */
export function comparedFormOf(output: Output, comparison: Comparison): string[] {
  if (comparison.ignore?.includes("wording"))
    return withoutPrompts(numbersOf(output)).map(({ text }) => comparedNumberOf(text, comparison));
  // Java prints 1.0 where TypeScript prints 1.
  return tokensOf(tidy(output, comparison), TOKEN, comparison).map((token) =>
    /^\d+\.\d/.test(token) || (comparison.within && /^\d/.test(token)) ? comparedNumberOf(token, comparison) : token,
  );
}

/** A number without the digits that `within` excuses, or that the order of the arithmetic can change. */
export function comparedNumberOf(text: string, { within }: Comparison): string {
  if (Number.isNaN(Number(text)) || (!within && /^-?[1-9]\d*$/.test(text))) return text;
  return String(Number((within ? Math.round(Number(text) / within) : Number(text)).toPrecision(12)));
}

export function isNear(expected: number, actual: number, within: number): boolean {
  // The slack covers the rounding of decimals, so that 0.3 is within 0.1 of 0.2.
  const slack = Number.isFinite(expected) ? 1e-12 * Math.max(1, Math.abs(expected)) : 0;
  return Object.is(expected, actual) || Math.abs(expected - actual) <= within + slack;
}

function visible(text: string): string {
  return withPlainLineEnds(stripVTControlCharacters(text));
}

function numbersOf(output: Output): PrintedNumber[] {
  return numbersIn([output].flat().map((part) => visible(part).toLowerCase()));
}

function withoutPrompts(numbers: PrintedNumber[]): PrintedNumber[] {
  return numbers.filter(({ role }) => role !== "prompt");
}

function tokensOf(text: string, token: RegExp, { ignore = [] }: Comparison): string[] {
  const tokens = (ignore.includes("case") ? text.toLowerCase() : text).match(token) ?? [];
  return ignore.includes("whitespace") ? tokens.filter((one) => one.trim() !== "") : tokens;
}

function isSameTokens(expected: string[], actual: string[], comparison: Comparison): boolean {
  return (
    expected.length === actual.length &&
    expected.every((token, index) => isSameToken(token, actual[index] ?? "", comparison))
  );
}

function isSameToken(expected: string, actual: string, { within }: Comparison): boolean {
  const numeric = within !== undefined && /\d/.test(expected) && /\d/.test(actual);
  return numeric ? isNear(Number(expected), Number(actual), within) : expected === actual;
}
