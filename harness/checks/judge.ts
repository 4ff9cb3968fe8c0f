import type { Check } from "../model/check.ts";
import { type CaseResult, isLost, PASSED, type Verdict } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";
import { KINDS } from "./index.ts";
import type { CheckKind } from "./kind.ts";

export function kindOf({ kind: key }: Check): CheckKind {
  const kind = KINDS.find((one) => one.key === key);
  if (kind === undefined) throw new Error(`No kind of check has the key "${key}".`);
  return kind;
}

/** Judges a check's cases in order. Without partial credit, the first that fails settles it. */
export async function judge(check: Check, built: BuiltSubmission): Promise<Verdict> {
  const kind = kindOf(check);
  const verdicts: Verdict[] = [];
  for (const one of check.cases) {
    const verdict = await kind.judge(one, built);
    if (verdict.status === "error" || (isLost(verdict) && !check.partial)) return verdict;
    verdicts.push(verdict);
  }
  if (check.partial) return withPartialCredit(verdicts);
  return verdicts.find(({ status }) => status === "review") ?? PASSED;
}

/** One case in review sends the check there, since its points are not known until a person has looked. */
function withPartialCredit(verdicts: Verdict[]): Verdict {
  const cases = verdicts.flatMap(
    ({ status, message, cases }, index): CaseResult[] => cases ?? [{ name: `Case ${index + 1}`, status, message }],
  );
  const [leading = PASSED] = ["review", "failed", "blocked"].flatMap((wanted) =>
    verdicts.filter(({ status }) => status === wanted),
  );
  return { ...leading, cases, credit: cases.filter(({ status }) => status === "passed").length / cases.length };
}
