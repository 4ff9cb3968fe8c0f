import type { Verdict } from "../../model/verdict.ts";
import { isSameText, mayBeSameText, type Output, tidy } from "./compare-text.ts";
import type { Comparison, ExpectedOutput } from "./keys.ts";
import { matchesPattern } from "./pattern.ts";
import { clipPair, quote } from "./quote.ts";

const MAX_DIFF_LINES = 40;
const MAX_DIFF_WIDTH = 500;

export interface Printed {
  /** Starts the sentence: "The output". */
  what: string;
  actual: Output;
  /** The reference's text, where it is needed. */
  reference?: Output;
}

/** What is wrong with some printed text, if anything. */
export function judgeOutput(
  expected: ExpectedOutput,
  { what, actual, reference = "" }: Printed,
  comparison: Comparison,
): Verdict | undefined {
  if (expected.kind !== "pattern")
    return judgeText(expected.kind === "text" ? expected.text : reference, actual, what, comparison);
  const flags = comparison.ignore?.includes("case") ? "im" : "m";
  if (matchesPattern(expected.pattern, flags, tidy(actual, comparison))) return undefined;
  const wanted = expected.should ?? `match /${expected.pattern}/`;
  return { status: "failed", message: `${what} should ${wanted}, but it is ${quote(tidy(actual, comparison))}.` };
}

export function judgeText(expected: Output, actual: Output, what: string, comparison: Comparison): Verdict | undefined {
  if (isSameText(expected, actual, comparison)) return undefined;
  const [wanted = [], got = []] = [expected, actual].map((text) => tidy(text, comparison).split("\n"));
  const differing = wanted.findIndex(
    (line, index) => got[index] === undefined || !isSameText(line, got[index], comparison),
  );
  const index = differing === -1 ? wanted.length : differing;
  const start = Math.max(0, index - MAX_DIFF_LINES / 2);
  const excerpt = (lines: string[]): string =>
    lines
      .slice(start, start + MAX_DIFF_LINES)
      .map((line) => line.slice(0, MAX_DIFF_WIDTH))
      .join("\n");
  const evidence = { diff: { expected: excerpt(wanted), actual: excerpt(got) } };
  if (!mayBeSameText(expected, actual, comparison))
    return { status: "failed", message: `${what} ${difference(wanted, got, index)}.`, evidence };
  const doubt = "labgrade can't tell which of its numbers are results, or whether a dash is a sign";
  return { status: "review", message: `${what} may be right, but ${doubt}. A person will look at it.`, evidence };
}

function difference(wanted: string[], got: string[], index: number): string {
  const [expected, actual] = clipPair(wanted[index] ?? "", got[index] ?? "").map((line) => JSON.stringify(line));
  // A final line break leaves an empty last line, which is the end rather than a line.
  const isOver = (lines: string[]): boolean => lines.slice(index).join("\n") === "";
  if (isOver(wanted) && isOver(got)) {
    return index < wanted.length
      ? "should end with a line break, but it doesn't"
      : "should not end with a line break, but it does";
  }
  if (isOver(got))
    return index === 0
      ? `should start with ${expected}, but it is empty`
      : `should go on with ${expected}, but it ends after line ${index}`;
  if (isOver(wanted))
    return index === 0
      ? `should be empty, but it starts with ${actual}`
      : `should end after line ${index}, but it goes on with ${actual}`;
  return wanted.length === 1
    ? `should be ${expected}, but it is ${actual}`
    : `should have ${expected} on line ${index + 1}, but it has ${actual}`;
}
