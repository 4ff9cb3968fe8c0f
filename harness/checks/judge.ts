import type { Check } from "../model/check.ts";
import { type CaseResult, isLost, PASSED, type Verdict } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";
import { KINDS } from "./index.ts";
import type { CheckKind } from "./kind.ts";
import { PatternTimeout } from "./shared/pattern.ts";

/** This bounds the cost of one check with partial credit, whose cases may all hang. */
const MAX_EXHAUSTED_CASES = 10;

export function kindOf({ kind: key }: Check): CheckKind {
  const kind = KINDS.find((one) => one.key === key);
  if (kind === undefined) throw new Error(`No kind of check has the key "${key}".`);
  return kind;
}

/** Judges a check's cases in order. Without partial credit, the first that fails settles it. */
export async function judge(check: Check, built: BuiltSubmission): Promise<Verdict> {
  const kind = kindOf(check);
  const verdicts: Verdict[] = [];
  let exhaustedCases = 0;
  for (const one of check.cases) {
    const { exhausted, ...verdict } =
      exhaustedCases < MAX_EXHAUSTED_CASES ? await judgeCase(kind, one, built) : notRun(verdicts);
    if (exhausted) exhaustedCases += 1;
    if (verdict.status === "error" || (isLost(verdict) && !check.partial)) return verdict;
    verdicts.push(verdict);
  }
  if (check.partial) return withPartialCredit(verdicts);
  return verdicts.find(({ status }) => status === "review") ?? PASSED;
}

/** The cases that are left may be right. Unless all before them ran out of time or memory, a person has to look. */
function notRun(earlier: Verdict[]): Verdict {
  const message = `${MAX_EXHAUSTED_CASES} cases ran out of time or memory, so the rest were not run.`;
  return earlier[MAX_EXHAUSTED_CASES]?.message === message || earlier.length === MAX_EXHAUSTED_CASES
    ? { status: "blocked", message }
    : { status: "review", message: `${message} A person will look at it.` };
}

async function judgeCase(kind: CheckKind, one: unknown, built: BuiltSubmission): Promise<Verdict> {
  try {
    return await kind.judge(one, built);
  } catch (error) {
    if (error instanceof PatternTimeout) return { status: "review", message: error.message, cause: error.message };
    throw error;
  }
}

/** One case in review sends the check there, since its points are not known until a person has looked. */
function withPartialCredit(verdicts: Verdict[]): Verdict {
  const cases = verdicts.flatMap(
    ({ status, message, cases }, index): CaseResult[] => cases ?? [{ name: `Case ${index + 1}`, status, message }],
  );
  const [leading = PASSED] = ["review", "failed", "blocked"].flatMap((wanted) =>
    verdicts.filter(({ status }) => status === wanted),
  );
  const passed = cases.filter(({ status }) => status === "passed").length;
  const tally = `${passed} of ${cases.length} cases ${passed === 1 ? "passes" : "pass"}.`;
  const message = leading.status === "passed" || cases.length === 1 ? leading.message : `${tally} ${leading.message}`;
  return { ...leading, message, cases, credit: passed / cases.length };
}
