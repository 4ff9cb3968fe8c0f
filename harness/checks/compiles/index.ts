import { LANGUAGES } from "../../languages/index.ts";
import { type Finding, stemOf } from "../../model/source.ts";
import { onlyTrue } from "../../model/spec-schema.ts";
import { count } from "../../model/text.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { blockedBy, compileCause, showError } from "../shared/ending.ts";
import { MAX_FINDINGS } from "../shared/evidence.ts";
import { wordsOf } from "../shared/own-code.ts";

/** Passes code that has no syntax or type error. */
export const compiles: CheckKind = defineKind({
  key: "compiles",
  category: "style",
  keys: { compiles: onlyTrue("There is no syntax or type error.") },
  read: () => ({}),
  judge: (_, built) => judgeCompiles(built),
});

function judgeCompiles(built: BuiltSubmission): Verdict {
  const { missing } = built;
  const errors = missing.length === 0 ? built.errors : errorsDespiteMissing(built);
  if (missing[0] !== undefined && errors.length === 0) return blockedBy(missing[0], built);
  if (errors[0] === undefined) {
    const untyped = built.files.find(({ name }) =>
      LANGUAGES.some(({ untypedExtensions }) => untypedExtensions.some((one) => name.endsWith(one))),
    );
    return untyped === undefined
      ? PASSED
      : { status: "review", message: `${untyped.name} has no types, so they could not be checked.` };
  }
  return {
    status: missing.length === 0 ? "failed" : "blocked",
    message: [
      `The compiler found ${count(errors.length, "error")}. ${showError(errors[0])}`,
      ...missing.slice(0, 1).map(({ message }) => message),
    ].join("\n"),
    cause: compileCause(errors[0]),
    evidence: { findings: errors.slice(0, MAX_FINDINGS) },
  };
}

/** In a file that uses a missing one, any error but one of syntax may follow from that. */
function errorsDespiteMissing({ files, missing, errors, outline }: BuiltSubmission): Finding[] {
  const stems = missing.map(({ file }) => stemOf(file));
  const names = [
    ...files.filter(({ text }) => !wordsOf(text).some((word) => stems.includes(word))),
    ...outline.files.filter(({ parsed }) => !parsed),
  ].map(({ name }) => name);
  return errors.filter(({ file }) => names.includes(file));
}
