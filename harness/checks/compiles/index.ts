import { LANGUAGES } from "../../languages/index.ts";
import { showPlace } from "../../model/source.ts";
import { onlyTrue } from "../../model/spec-schema.ts";
import { count } from "../../model/text.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { blockedBy } from "../shared/ending.ts";
import { MAX_FINDINGS } from "../shared/evidence.ts";

/** Passes code that has no syntax or type error. */
export const compiles: CheckKind = defineKind({
  key: "compiles",
  category: "style",
  keys: { compiles: onlyTrue("There is no syntax or type error.") },
  read: () => ({}),
  judge: (_, built) => judgeCompiles(built),
});

function judgeCompiles(built: BuiltSubmission): Verdict {
  const { errors, missing, outline } = built;
  if (missing[0] !== undefined) return blockedBy(missing[0], built);
  if (errors[0] === undefined) {
    const untyped = built.files.find(({ name }) =>
      LANGUAGES.some(({ untypedExtensions }) => untypedExtensions.some((one) => name.endsWith(one))),
    );
    return untyped === undefined
      ? PASSED
      : { status: "review", message: `${untyped.name} has no types, so they could not be checked.` };
  }
  const message = `The compiler found ${count(errors.length, "error")}. ${showPlace(errors[0])}: ${errors[0].message}`;
  // A single error, or the errors that follow from one file's syntax, share their cause with the checks they block.
  const { file } = errors[0];
  const isCascade =
    outline.files.some(({ name, parsed }) => name === file && !parsed) && errors.every((error) => error.file === file);
  const cause = errors.length === 1 || isCascade ? blockedBy(errors[0], built).cause : undefined;
  return { status: "failed", message, cause, evidence: { findings: errors.slice(0, MAX_FINDINGS) } };
}
