import { showPlace } from "../model/source.ts";
import { count } from "../model/text.ts";
import { PASSED, type Verdict } from "../model/verdict.ts";
import { blockedBy } from "./ending.ts";
import { MAX_FINDINGS } from "./style.ts";
import type { Work } from "./work.ts";

export function judgeCompiles(_test: unknown, work: Work): Verdict {
  const { errors, missing } = work;
  if (missing[0] !== undefined) return blockedBy(missing[0], work);
  if (errors[0] === undefined) return PASSED;
  const message = `The compiler found ${count(errors.length, "error")}. ${showPlace(errors[0])}: ${errors[0].message}`;
  return { status: "failed", message, evidence: { findings: errors.slice(0, MAX_FINDINGS) } };
}
