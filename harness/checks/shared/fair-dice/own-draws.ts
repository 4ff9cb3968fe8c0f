import type { Routine, Use } from "../../../model/outline.ts";
import type { BuiltSubmission } from "../../built-submission.ts";

/** What the source says of the draws that a student wrote. */
export interface OwnDraws {
  /** Each is written in the usual way, such as `nextInt(6) + 1`, in which a higher draw gives a higher face. */
  areUsual: boolean;
  /** Some line of the student's own may subtract. Without one, no number can fall as another rises. */
  subtracts: boolean;
  /** A constructor or an initialiser draws. */
  areInConstructor: boolean;
}

const ADDS_ONE = /\+\s*1\b|\b1\s*\+|\(\s*1\s*,|\bceil\b/;
const MINUS = /(?<!-)-(?![->])/;

/** Undefined where every draw is in a provided file or on a line of the starter. */
export function ownDrawsOf({ files, outline, starter }: BuiltSubmission): OwnDraws | undefined {
  if (starter === undefined) return undefined;
  const squeezed = (text: string): string[] => text.split("\n").map((line) => line.replace(/[^\S\n]+/g, " ").trim());
  const given = new Set(starter().flatMap(({ text }) => squeezed(text)));
  const sources = new Map(files.map(({ name, text }) => [name, squeezed(text)]));
  const linesOf = ({ file, uses }: Routine): string[] =>
    uses
      .filter(isDraw)
      .flatMap(({ line }) => sources.get(file)?.[line - 1] ?? [])
      .filter((line) => !given.has(line));
  const drawing = new Set(outline.routines.filter((routine) => linesOf(routine).length > 0).map(({ id }) => id));
  if (drawing.size === 0) return undefined;
  return {
    areUsual: outline.routines.flatMap(linesOf).every((line) => ADDS_ONE.test(line) && !/[-%]/.test(line)),
    subtracts: [...sources.values()].flat().some((line) => !given.has(line) && MINUS.test(line)),
    areInConstructor: outline.routines.some(
      ({ id, kind, owner, uses }) =>
        (kind === "constructor" || (kind === "body" && owner !== undefined)) &&
        (drawing.has(id) || uses.some(({ runs }) => runs?.some((callee) => drawing.has(callee)))),
    ),
  };
}

function isDraw({ kind, owner, name, names }: Use): boolean {
  if (kind !== "call" || names?.[0]?.origin === "lab") return false;
  return /random|shuffle|^sample/i.test(name) || (/random|^crypto$/i.test(owner) && !/^(current|setSeed)$/.test(name));
}
