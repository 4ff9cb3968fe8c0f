import path from "node:path";
import { InputError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";
import { languageOf } from "./index.ts";

/*
 * A reference marks what students write, and what the starter has in its place:
 *
 *     // BEGIN SOLUTION
 *     return balance;
 *     // STARTER: return 0;
 *     // END SOLUTION
 *
 * Students write the whole of a file that has no markers, so it has no starter.
 */
const MARKER = String.raw`\s*(?:(BEGIN|END) SOLUTION\s*$|STARTER: ?(.*))`;
const NEAR_MISS = String.raw`\s*(?:(?:BEGIN|END)[\s_-]*SOLUTION\b|STARTER\s*:)`;

interface Line {
  role: "given" | "solution" | "starter" | "marker";
  text: string;
}

/** The files that students start from, without the provided ones. */
export function starterOf(variant: LanguageVariant): SourceFile[] {
  return variant.referenceFiles.flatMap((file) => {
    const lines = linesOf(file, variant);
    return lines.some(({ role }) => role === "marker") ? [keeping("starter", lines, file)] : [];
  });
}

/** The reference, without its markers. */
export function unmarkedReferenceOf(variant: LanguageVariant): SourceFile[] {
  return variant.referenceFiles.map((file) => keeping("solution", linesOf(file, variant), file));
}

/** The numbers of the lines that students write, in one of the variant's reference files. */
export function studentLinesOf(file: SourceFile, variant: LanguageVariant): Set<number> {
  return new Set(linesOf(file, variant).flatMap(({ role }, index) => (role === "solution" ? [index + 1] : [])));
}

function keeping(role: Line["role"], lines: Line[], file: SourceFile): SourceFile {
  const kept = lines.filter((line) => line.role === "given" || line.role === role);
  return { ...file, text: kept.map(({ text }) => text).join("\n") };
}

function linesOf(file: SourceFile, { referencePath, language }: LanguageVariant): Line[] {
  const fail = (line: number, message: string): never => {
    throw new InputError(`${path.relative("", path.join(referencePath, file.path))}:${line}: ${message}`);
  };
  const { line: comment, anyStart } = languageOf(language).comments;
  const [markerLine, nearMiss] = [
    new RegExp(`^(\\s*)${comment}${MARKER}`),
    new RegExp(anyStart.source + NEAR_MISS, "i"),
  ];
  const [begin, end] = [`"${comment} BEGIN SOLUTION"`, `"${comment} END SOLUTION"`];
  let begun: number | undefined;
  const lines = file.text.split("\n").map((text, index): Line => {
    const [marker, indent, edge, starter] = markerLine.exec(text) ?? [];
    if (marker === undefined) {
      // A marker that is taken for a plain comment would hand the solution out.
      if (nearMiss.test(text))
        fail(index + 1, `a marker is a line of its own: ${begin}, "${comment} STARTER: code" or ${end}.`);
      return { role: begun === undefined ? "given" : "solution", text };
    }
    if (edge === "BEGIN" && begun !== undefined)
      fail(index + 1, `the solution begun on line ${begun} has no ${end} before this one begins.`);
    if (edge !== "BEGIN" && begun === undefined) fail(index + 1, `this marker has no ${begin} above it.`);
    if (edge === undefined) return { role: "starter", text: `${indent}${starter}`.trimEnd() };
    begun = edge === "BEGIN" ? index + 1 : undefined;
    return { role: "marker", text };
  });
  if (begun !== undefined) fail(begun, `this ${begin} has no ${end}.`);
  return lines.some(({ role }) => role === "marker") ? lines : lines.map(({ text }) => ({ role: "solution", text }));
}
