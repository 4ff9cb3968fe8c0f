import { stripVTControlCharacters } from "node:util";
import { withPlainLineEnds } from "../../model/text.ts";
import type { Comparison } from "./keys.ts";

const TOKEN = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|\p{L}+|\s+|./gisu;

export function isSameText(expected: string, actual: string, comparison: Comparison): boolean {
  const [wanted, got] = [tidy(expected, comparison), tidy(actual, comparison)];
  if (wanted === got) return true;
  const [wantedTokens, gotTokens] = [tokensOf(wanted, comparison), tokensOf(got, comparison)];
  return (
    wantedTokens.length === gotTokens.length &&
    wantedTokens.every((token, index) => isSameToken(token, gotTokens[index] ?? "", comparison))
  );
}

/** The text without what never shows on a screen, unless the comparison is exact. */
export function tidy(text: string, { exact }: Comparison): string {
  if (exact) return text;
  const lines = withPlainLineEnds(stripVTControlCharacters(text)).split("\n");
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd()
    .replace(/^\n+/, "");
}

export function isNear(expected: number, actual: number, within: number): boolean {
  // The slack covers the rounding of decimals, so that 0.3 is within 0.1 of 0.2.
  const slack = Number.isFinite(expected) ? 1e-12 * Math.max(1, Math.abs(expected)) : 0;
  return Object.is(expected, actual) || Math.abs(expected - actual) <= within + slack;
}

/** Words, numbers and single marks, so that `a:1` is `a: 1` without its space, but `1 2` is never `12`. */
function tokensOf(text: string, { ignore = [] }: Comparison): string[] {
  const tokens = (ignore.includes("case") ? text.toLowerCase() : text).match(TOKEN) ?? [];
  if (ignore.includes("wording")) return tokens.filter((token) => /\d/.test(token));
  return ignore.includes("whitespace") ? tokens.filter((token) => token.trim() !== "") : tokens;
}

function isSameToken(expected: string, actual: string, { within }: Comparison): boolean {
  const numeric = within !== undefined && /\d/.test(expected) && /\d/.test(actual);
  return numeric ? isNear(Number(expected), Number(actual), within) : expected === actual;
}
