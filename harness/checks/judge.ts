import type { Check } from "../model/check.ts";
import { type CaseResult, isLost, PASSED, type Verdict } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";
import { KINDS } from "./index.ts";
import type { CheckKind } from "./kind.ts";
import { blameLine } from "./shared/compile-errors.ts";
import { PatternTimeout } from "./shared/pattern.ts";

/** This bounds the cost of one check with partial credit, whose cases may all hang. */
const MAX_EXHAUSTED_CASES = 25;
const MAX_OTHERS_SHOWN = 8;

interface Judged extends Verdict {
  name: string;
}

export function kindOf({ kind: key }: Check): CheckKind {
  const kind = KINDS.find((one) => one.key === key);
  if (kind === undefined) throw new Error(`No kind of check has the key "${key}".`);
  return kind;
}

/** Judges a check's cases in order. With `untilLost`, the verdict says only whether any of them is lost. */
export async function judge(check: Check, built: BuiltSubmission, { untilLost = false } = {}): Promise<Verdict> {
  const kind = kindOf(check);
  const listsCases = !untilLost && (check.partial || kind.split !== undefined);
  const cases = await casesOf(check, built);
  const judged: Judged[] = [];
  let exhaustedCases = 0;
  for (const { name, one } of cases) {
    const { exhausted, ...verdict } =
      exhaustedCases < MAX_EXHAUSTED_CASES ? await judgeCase(kind, one, built) : NOT_RUN;
    if (verdict.status === "error" || (isLost(verdict) && !listsCases)) return verdict;
    // More timeouts can't change what such a check earns.
    if (exhausted && !check.partial) return verdict;
    if (exhausted) exhaustedCases += 1;
    if (cases.length === 1 && !listsCases) return verdict;
    judged.push({ ...verdict, name });
  }
  if (listsCases) return summaryOf(judged, check.partial, kind.split === undefined ? "cases" : "tests");
  const { name: _, ...verdict } = judged.find(({ status }) => status === "review") ?? { ...PASSED, name: "" };
  return verdict;
}

/** The cases that are left may be right. */
const NOT_RUN: Verdict = {
  status: "review",
  message: `${MAX_EXHAUSTED_CASES} cases ran out of time or memory, so the rest were not run. A person will look at it.`,
};

async function casesOf(check: Check, built: BuiltSubmission): Promise<{ name: string; one: unknown }[]> {
  const cases: { name: string; one: unknown }[] = [];
  for (const [index, one] of check.cases.entries())
    cases.push(...((await kindOf(check).split?.(one, built)) ?? [{ name: `Case ${index + 1}`, one }]));
  return cases;
}

async function judgeCase(kind: CheckKind, one: unknown, built: BuiltSubmission): Promise<Verdict> {
  try {
    const verdict = await kind.judge(one, built);
    return verdict.status === "failed" && kind.category === "behaviour" ? blameLine(verdict, built) : verdict;
  } catch (error) {
    if (error instanceof PatternTimeout) return { status: "review", message: error.message, cause: error.message };
    throw error;
  }
}

/** With partial credit, one case in review sends the check there, since its points are not yet known. */
function summaryOf(judged: Judged[], partial: boolean, noun: string): Verdict {
  const cases = judged.map(({ name, status, message }): CaseResult => ({ name, status, message }));
  const order = partial ? ["review", "failed", "blocked"] : ["failed", "blocked", "review"];
  const [first, ...others] = order.flatMap((wanted) => judged.filter(({ status }) => status === wanted));
  const passed = cases.filter(({ status }) => status === "passed").length;
  const shares = { cases, ...(partial && { credit: passed / cases.length }) };
  if (first === undefined) return { ...PASSED, ...shares };

  const { name: _, ...leading } = first;
  const tally = cases.length === 1 ? "" : `${passed} of ${cases.length} ${noun} ${passed === 1 ? "passes" : "pass"}. `;
  const messages = [...new Set(others.map(({ message }) => message))].filter((one) => one !== leading.message);
  const left = messages.length - MAX_OTHERS_SHOWN;
  const otherCases = [...messages.slice(0, MAX_OTHERS_SHOWN), ...(left > 0 ? [`… and ${left} more.`] : [])];
  const evidence = otherCases.length > 0 ? { evidence: { ...leading.evidence, otherCases } } : {};
  return { ...leading, message: tally + leading.message, ...evidence, ...shares };
}
