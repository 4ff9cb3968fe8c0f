import { showPlace } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { blockedBy } from "../shared/ending.ts";
import { MAX_FINDINGS } from "../style/index.ts";

export function judgeCompiles(_test: unknown, built: BuiltSubmission): Verdict {
  const { errors, missing, outline } = built;
  if (missing[0] !== undefined) return blockedBy(missing[0], built);
  if (errors[0] === undefined) return PASSED;
  const message = `The compiler found ${count(errors.length, "error")}. ${showPlace(errors[0])}: ${errors[0].message}`;
  // A lone error, or the cascade from one file's syntax, is the same news as the checks that it blocks.
  const { file } = errors[0];
  const isCascade =
    outline.files.some(({ name, parsed }) => name === file && !parsed) && errors.every((error) => error.file === file);
  const cause = errors.length === 1 || isCascade ? blockedBy(errors[0], built).cause : undefined;
  return { status: "failed", message, cause, evidence: { findings: errors.slice(0, MAX_FINDINGS) } };
}
