import type { CallsTest, Expected, Leniency, Step } from "../model/check.ts";
import type { Observation, Outcome } from "../model/run.ts";
import { stemOf } from "../model/source.ts";
import type { Value } from "../model/value.ts";
import type { Verdict } from "../model/verdict.ts";
import { isSameValue, showValue } from "./compare-value.ts";
import { blockedBy, failure, judgeEnding, showThrown, withEvidence } from "./ending.ts";
import { judgeText } from "./output.ts";
import { clip, clipPair } from "./quote.ts";
import { tryOut } from "./trials.ts";
import type { Work } from "./work.ts";

export function judgeCalls(test: CallsTest, work: Work): Promise<Verdict> {
  const { steps, input, leniency } = test;
  const judge = ({ outcomes, ending }: Observation, reference: Observation | undefined): Verdict | undefined => {
    for (const [index, step] of steps.entries()) {
      const outcome = outcomes[index];
      const call = { step, leniency, work, reference: reference?.outcomes[index] };
      let verdict = outcome === undefined ? judgeEnding(ending, codeOf(call), work) : judgeOutcome(outcome, call);
      if (index === steps.length - 1 && ending.kind !== "finished")
        verdict ??= judgeEnding(ending, "Code that these steps left running", work);
      if (verdict?.status === "blocked") return verdict;
      if (verdict !== undefined) {
        const transcript = input.length === 0 ? undefined : input.map((text) => ({ by: "user" as const, text }));
        return withEvidence(verdict, {
          steps: steps.slice(0, index + 1).map(({ action }) => work.show(action)),
          transcript,
        });
      }
    }
    return undefined;
  };
  const actions = steps.map(({ action }) => action);
  return tryOut(test, { run: { task: { kind: "calls", actions }, input, afterInput: "close" }, judge }, work);
}

interface Call {
  step: Step;
  reference: Outcome | undefined;
  leniency: Leniency;
  work: Work;
}

function judgeOutcome(outcome: Outcome, call: Call): Verdict | undefined {
  const { step, reference, leniency, work } = call;
  if (outcome.kind === "absent") {
    const words = codeOf(call).split(/[^\p{L}\d_$]+/u);
    const missing = work.missing.find(({ file }) => words.includes(stemOf(file)));
    return missing
      ? blockedBy(missing, work)
      : { status: "failed", message: clip(outcome.message, 400), cause: clip(outcome.message, 400) };
  }
  const expected = step.expected?.kind === "reference" ? expectationOf(reference) : step.expected;
  if (expected?.kind === "throws") {
    if (outcome.kind === "returned")
      return failure(`${codeOf(call)} should throw ${expected.type}, but it returned normally`);
    if (!outcome.thrown.types.includes(expected.type)) {
      return failure(
        `${codeOf(call)} should throw ${expected.type}, but it threw ${showThrown(outcome.thrown)}`,
        outcome.thrown.place,
        outcome.thrown.types[0],
      );
    }
  } else if (outcome.kind === "threw") {
    return failure(
      `${codeOf(call)} should not throw, but it threw ${showThrown(outcome.thrown)}`,
      outcome.thrown.place,
      outcome.thrown.types[0],
    );
  } else if (expected?.kind === "sign" && signOf(outcome.value) !== expected.sign) {
    const wanted = expected.sign === "zero" ? "0" : `a ${expected.sign} number`;
    return failure(`${codeOf(call)} should return ${wanted}, but it returned ${clip(showValue(outcome.value))}`);
  } else if (expected?.kind === "value" && !isSameValue(expected.value, outcome.value, leniency)) {
    return wrongValue(expected.value, outcome.value, call);
  }
  // A call that returns nothing can only match the reference by what it prints.
  const isSilent =
    step.expected?.kind === "reference" && reference?.kind === "returned" && reference.value.kind === "nothing";
  const prints = step.prints ?? (isSilent ? reference.printed : undefined);
  return prints === undefined ? undefined : judgeText(prints, outcome.printed, `What ${codeOf(call)} prints`, leniency);
}

function wrongValue(expected: Value, actual: Value, call: Call): Verdict | undefined {
  const texts = expected.kind === "text" && actual.kind === "text";
  const byLine = texts
    ? judgeText(expected.value, actual.value, `The text from ${codeOf(call)}`, { ...call.leniency, exact: true })
    : undefined;
  if (texts && (expected.value + actual.value).includes("\n")) return byLine;
  const [wanted, got] = clipPair(showValue(expected), showValue(actual));
  return {
    status: "failed",
    message: `${codeOf(call)} should return ${wanted}, but it returned ${got}.`,
    evidence: byLine?.evidence,
  };
}

function expectationOf(reference: Outcome | undefined): Expected | undefined {
  if (reference?.kind === "threw") return { kind: "throws", type: reference.thrown.types[0] ?? "" };
  return reference?.kind === "returned" && reference.value.kind !== "nothing"
    ? { kind: "value", value: reference.value }
    : undefined;
}

function signOf(value: Value): string | undefined {
  return value.kind === "number" ? ["negative", "zero", "positive"][Math.sign(Number(value.text)) + 1] : undefined;
}

function codeOf({ step: { action }, work }: Call): string {
  return work.show(action.kind === "declare" ? { kind: "evaluate", value: action.value } : action);
}
