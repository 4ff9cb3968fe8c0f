import path from "node:path";
import { InputError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";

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
const MARKER = /^(\s*)\/\/\s*(?:(BEGIN|END) SOLUTION\s*$|STARTER: ?(.*))/;
const NEAR_MISS = /(?:\/\/|\/\*)\s*(?:(?:BEGIN|END)[\s_-]*SOLUTION\b|STARTER\s*:)/i;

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

/** The model answer, without its markers. */
export function unmarkedReferenceOf(variant: LanguageVariant): SourceFile[] {
  return variant.referenceFiles.map((file) => keeping("solution", linesOf(file, variant), file));
}

/** The numbers of the lines that students write, in one of the edition's solution files. */
export function studentLinesOf(file: SourceFile, variant: LanguageVariant): Set<number> {
  return new Set(linesOf(file, variant).flatMap(({ role }, index) => (role === "solution" ? [index + 1] : [])));
}

function keeping(role: Line["role"], lines: Line[], file: SourceFile): SourceFile {
  const kept = lines.filter((line) => line.role === "given" || line.role === role);
  return { ...file, text: kept.map(({ text }) => text).join("\n") };
}

function linesOf(file: SourceFile, { referencePath }: LanguageVariant): Line[] {
  const fail = (line: number, message: string): never => {
    throw new InputError(`${path.relative("", path.join(referencePath, file.name))}:${line}: ${message}`);
  };
  let begun: number | undefined;
  const lines = file.text.split("\n").map((text, index): Line => {
    const [marker, indent, edge, starter] = MARKER.exec(text) ?? [];
    if (marker === undefined) {
      // A marker that is taken for a plain comment would hand the solution out.
      if (NEAR_MISS.test(text))
        fail(index + 1, 'a marker is a line of its own: "// BEGIN SOLUTION", "// STARTER: code" or "// END SOLUTION".');
      return { role: begun === undefined ? "given" : "solution", text };
    }
    if (edge === "BEGIN" && begun !== undefined)
      fail(index + 1, `the solution begun on line ${begun} has no "// END SOLUTION" before this one begins.`);
    if (edge !== "BEGIN" && begun === undefined) fail(index + 1, 'this marker has no "// BEGIN SOLUTION" above it.');
    if (edge === undefined) return { role: "starter", text: `${indent}${starter}`.trimEnd() };
    begun = edge === "BEGIN" ? index + 1 : undefined;
    return { role: "marker", text };
  });
  if (begun !== undefined) fail(begun, 'this "// BEGIN SOLUTION" has no "// END SOLUTION".');
  return lines.some(({ role }) => role === "marker") ? lines : lines.map(({ text }) => ({ role: "solution", text }));
}
