import { LANGUAGES } from "../../languages/index.ts";
import type { Routine } from "../../model/outline.ts";
import { type Finding, type Place, showPlace, stemOf } from "../../model/source.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { compileCause, showError } from "./ending.ts";
import { holds, lineage, sourceLines, wordsOf } from "./own-code.ts";

/** Type errors that code which runs rightly gets too, when it says too little about its types. */
const ONLY_UNPROVEN =
  /implicitly has|is possibly|never (?:read|used)|no initializer|of type 'unknown'|\| (?:undefined|null)\b|'override' modifier|is (?:private|protected)|type-only import/;
const UNKNOWN_NAME = /cannot find|does not exist/i;

/** Leads with the type error on the line at which the run crashed, if there is one. */
export function blameLine(verdict: Verdict, built: BuiltSubmission): Verdict {
  const isCrash = verdict.obstacle !== undefined && verdict.evidence?.methods === undefined;
  const place = isCrash ? verdict.evidence?.findings?.[0] : undefined;
  const error = place && typeErrors(built).find(({ file, line }) => file === place.file && line === place.line);
  return error === undefined || verdict.cause === compileCause(error) ? verdict : blame(verdict, error);
}

/** Leads with a type error in the routines that the run may have gone through, if there is one. */
export function blameRoutines(verdict: Verdict, routines: Routine[], built: BuiltSubmission): Verdict {
  const errors = typeErrors(built).filter(({ message }) => !ONLY_UNPROVEN.test(message));
  const blamed = blameLine(verdict, built);
  if (blamed !== verdict || errors.length === 0) return blamed;
  const [error] = routines
    .filter(({ kind }) => kind !== "body")
    .flatMap((routine) => errors.filter((one) => holds(routine, one)));
  return error === undefined ? verdict : blame(verdict, error);
}

/** The error in a declaration that made a driver miss it. `message` is the driver's sentence on what it missed. */
export function errorBehindAbsence(message: string, built: BuiltSubmission): Finding | undefined {
  const { outline } = built;
  const words = wordsOf(message);
  const types = words.flatMap((word) => lineage(word, outline));
  const errors = built.errors.filter((error) => !ONLY_UNPROVEN.test(error.message));
  const routines = outline.routines.filter(
    ({ kind, name, owner }) =>
      types.some((type) => type.name === owner) &&
      (kind === "constructor" ? words.includes("constructor") && words.includes(owner ?? "") : words.includes(name)),
  );
  return (
    errors.find((error) => routines.some((routine) => isInHeading(error, routine, built))) ??
    errors.find((error) => UNKNOWN_NAME.test(error.message) && types.some((type) => isInHeading(error, type, built))) ??
    errors.find(({ file }) => words.includes(stemOf(file)) && !types.some(({ name }) => name === stemOf(file)))
  );
}

function isInHeading({ file, line = 0 }: Place, declared: Required<Place>, built: BuiltSubmission): boolean {
  if (file !== declared.file || line < declared.line) return false;
  return sourceLines(file, built)
    .slice(declared.line - 1, line - 1)
    .every((text) => !/[{;]/.test(text));
}

/** In other languages, code with an error never runs, so it can't be behind a wrong result. */
function typeErrors({ errors }: BuiltSubmission): Finding[] {
  return errors.filter(({ file }) =>
    LANGUAGES.some(({ extension, runsWithTypeErrors }) => runsWithTypeErrors && file.endsWith(extension)),
  );
}

function blame(verdict: Verdict, error: Finding): Verdict {
  const others = verdict.evidence?.findings?.filter((one) => showPlace(one) !== showPlace(error)) ?? [];
  return {
    ...verdict,
    message: `This uses code with a type error. ${showError(error)}\n${verdict.message}`,
    cause: compileCause(error),
    obstacle: `${error.file} has a type error`,
    evidence: { ...verdict.evidence, findings: [error, ...others] },
  };
}
