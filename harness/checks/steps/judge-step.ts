import type { Action } from "../../model/action.ts";
import { HarnessError } from "../../model/errors.ts";
import type { StepResult, Thrown } from "../../model/run.ts";
import { stemOf } from "../../model/source.ts";
import type { Value } from "../../model/value.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { errorBehindAbsence } from "../shared/compile-errors.ts";
import { blockedBy, crash, failure, showThrown } from "../shared/ending.ts";
import type { Comparison } from "../shared/keys.ts";
import { judgeOutput, judgeText } from "../shared/output.ts";
import { sourceLines, wordsOf } from "../shared/own-code.ts";
import { clip } from "../shared/quote.ts";
import { NO_REFERENCE_ANSWER } from "../shared/trials.ts";
import { compareValues } from "../values/compare.ts";
import { linkValue, type Returned } from "../values/graph.ts";
import { textOf } from "../values/leaves.ts";
import { showValue, TOO_LARGE } from "../values/show.ts";
import { verdictOn } from "./judge-value.ts";
import type { Expected, Step } from "./read.ts";

export interface Call {
  step: Step;
  reference: StepResult | undefined;
  comparison: Comparison;
  built: BuiltSubmission;
  /** Is called in place of a verdict on a value whose members must be read first. It is absent once they have been. */
  onUnread?(): void;
}

/** What is wrong with the result of one step, if anything. */
export function judgeStep(result: StepResult, call: Call): Verdict | undefined {
  const { step, reference, comparison } = call;
  if (result.kind === "absent") return judgeAbsent(result.message, call);
  const expected = step.expected?.kind === "reference" ? expectationOf(call) : step.expected;
  const verdict =
    result.kind === "threw" ? judgeThrown(result.thrown, expected, call) : judgeReturned(result, expected, call);
  // A call that returns nothing can only match the reference by what it prints.
  const isSilent =
    step.expected?.kind === "reference" && reference?.kind === "returned" && reference.value.kind === "nothing";
  const prints = step.prints ?? (isSilent ? outputOf(reference) : undefined);
  if (verdict !== undefined || prints === undefined) return verdict;
  return judgeText(prints, outputOf(result), `What ${codeOf(call)} prints`, comparison);
}

/** What a step printed, split wherever it read a line. */
function outputOf({ printed, reads = [] }: StepResult): string[] {
  const ends = reads.toSorted((a, b) => a - b);
  return [0, ...ends].map((start, index) => printed.slice(start, ends[index]));
}

export function judgeAbsent(message: string, call: Pick<Call, "step" | "built">): Verdict {
  const { built } = call;
  const words = wordsOf(codeOf(call));
  const blocker = built.missing.find(({ file }) => words.includes(stemOf(file))) ?? errorBehindAbsence(message, built);
  if (blocker !== undefined) return blockedBy(blocker, built);
  const cause = clip(message, 400);
  return { status: "failed", message: cause, cause, obstacle: cause.replace(/\.$/, "") };
}

export function codeOf({ step: { action }, built }: Pick<Call, "step" | "built">): string {
  return built.show(action.kind === "declare" ? { kind: "evaluate", value: action.value } : action);
}

export function isThrown(type: string, { types }: Thrown): boolean {
  return types.includes(type.slice(type.lastIndexOf(".") + 1));
}

function judgeThrown(thrown: Thrown, expected: Expected | undefined, call: Call): Verdict | undefined {
  if (expected?.kind !== "throws" || !isThrown(expected.type, thrown)) {
    const wanted = expected?.kind === "throws" ? `throw ${expected.type}` : "not throw";
    const what = `${codeOf(call)} should ${wanted}, but it threw ${showThrown(thrown)}`;
    const isAnswer = expected !== undefined && isRefusal(thrown, call.built);
    return isAnswer ? failure(what, thrown.place, thrown.types[0]) : crash(what, thrown, call.built);
  }
  const { message, pattern } = expected;
  const what = `The message of what ${codeOf(call)} throws`;
  return (
    (message === undefined ? undefined : judgeText(message, thrown.message, what, call.comparison)) ??
    (pattern === undefined
      ? undefined
      : judgeOutput({ kind: "pattern", pattern }, { what, actual: thrown.message }, call.comparison))
  );
}

/** Whether the student's own `throw` refused something. That is an answer, unlike a crash or an unwritten method. */
function isRefusal({ types: [type = ""], place }: Thrown, built: BuiltSubmission): boolean {
  const line = place && sourceLines(place.file, built)[(place.line ?? 0) - 1];
  return (
    wordsOf(line ?? "").includes("throw") && !/^(Error|RuntimeException|UnsupportedOperationException)$/.test(type)
  );
}

function judgeReturned(result: Returned, expected: Expected | undefined, call: Call): Verdict | undefined {
  if (expected === undefined || expected.kind === "reference") return undefined;
  if (expected.kind === "throws")
    return failure(`${codeOf(call)} should throw ${expected.type}, but it returned normally`);
  const value = linkValue(result);
  const bare = value.kind === "optional" ? value.item : value;
  const wrong = (wanted: string, actual = value): Verdict =>
    failure(`${codeOf(call)} should return ${wanted}, but it returned ${showValue(actual)}`);
  switch (expected.kind) {
    case "value":
      return judgeValue([expected.value, value], call);
    case "sign":
      if (signOf(bare) === expected.sign) return undefined;
      return wrong(expected.sign === "zero" ? "0" : `a ${expected.sign} number`);
    case "pattern": {
      const actual = textOf(bare);
      if (actual === undefined) return wrong("text");
      return judgeOutput(expected, { what: `The text from ${codeOf(call)}`, actual }, call.comparison);
    }
    default: {
      if (result.holds) return undefined;
      const [actual = value, other = value] = value.kind === "list" ? value.items : [];
      if (result.holds === undefined) return judgeValue([other, actual], call);
      const action: Action = { kind: "evaluate", value: expected.other };
      const code = call.built.show(action);
      if (expected.kind === "equals") return wrong(`a value that equals ${code}`, actual);
      return wrong(["null", "undefined"].includes(other.kind) ? other.kind : `the very same object as ${code}`, actual);
    }
  }
}

function judgeValue(values: [Value, Value], call: Call): Verdict | undefined {
  const { step, comparison, onUnread } = call;
  const options = { comparison, isLiteral: step.expected?.kind === "value", isRead: onUnread === undefined };
  const compared = compareValues(...values, options);
  if (compared.doubt === "unread" && onUnread !== undefined) return void onUnread();
  return (compared.difference ?? compared.doubt) ? verdictOn(compared, values, codeOf(call), comparison) : undefined;
}

function expectationOf(call: Call): Expected | undefined {
  const { reference } = call;
  if (reference?.kind === "threw") return { kind: "throws", type: reference.thrown.types[0] ?? "" };
  if (reference?.kind !== "returned" || reference.value.kind === "nothing") return undefined;
  refuseCutShort(reference, call);
  return { kind: "value", value: linkValue(reference) };
}

/** No work could match such a value, so it is the spec's fault. */
export function refuseCutShort(reference: StepResult | undefined, call: Pick<Call, "step" | "built">): void {
  if (reference?.kind === "returned" && reference.value.kind === "cutShort")
    throw new HarnessError(`${NO_REFERENCE_ANSWER} ${codeOf(call)} returns ${TOO_LARGE}.`);
}

function signOf(value: Value): string | undefined {
  return value.kind === "number" ? ["negative", "zero", "positive"][Math.sign(Number(value.text)) + 1] : undefined;
}
