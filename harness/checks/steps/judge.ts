import type { Observation, StepResult } from "../../model/run.ts";
import { stemOf } from "../../model/source.ts";
import type { Value } from "../../model/value.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { isSameValue, showValue } from "../shared/compare-value.ts";
import { blockedBy, failure, judgeEnding, showThrown, withEvidence } from "../shared/ending.ts";
import type { Comparison } from "../shared/keys.ts";
import { judgeText } from "../shared/output.ts";
import { clip, clipPair } from "../shared/quote.ts";
import { runTrials, type Trials } from "../shared/trials.ts";
import { type Expected, needsReference, type Step, type StepsCase } from "./read.ts";

export function judgeSteps(one: StepsCase, built: BuiltSubmission): Promise<Verdict> {
  const { steps, input, comparison } = one;
  const judge = ({ outcomes, ending }: Observation, reference: Observation | undefined): Verdict | undefined => {
    for (const [index, step] of steps.entries()) {
      const result = outcomes[index];
      const call = { step, comparison, built, reference: reference?.outcomes[index] };
      let verdict = result === undefined ? judgeEnding(ending, codeOf(call), built) : judgeResult(result, call);
      if (index === steps.length - 1 && ending.kind !== "finished")
        verdict ??= judgeEnding(ending, "Code that these steps left running", built);
      if (verdict?.status === "blocked") return verdict;
      if (verdict !== undefined) {
        const transcript = input.length === 0 ? undefined : input.map((text) => ({ by: "user" as const, text }));
        return withEvidence(verdict, {
          steps: steps.slice(0, index + 1).map(({ action }) => built.show(action)),
          transcript,
        });
      }
    }
    return undefined;
  };
  const actions = steps.map(({ action }) => action);
  const run: Trials["run"] = { task: { kind: "calls", actions }, input, afterInput: "close" };
  const evidence: Trials["evidence"] = () => ({ steps: actions.map((action) => built.show(action)) });
  return runTrials({ ...one, run, evidence, usesReference: needsReference(one), judge }, built);
}

interface Call {
  step: Step;
  reference: StepResult | undefined;
  comparison: Comparison;
  built: BuiltSubmission;
}

function judgeResult(result: StepResult, call: Call): Verdict | undefined {
  const { step, reference, comparison, built } = call;
  if (result.kind === "absent") {
    const words = codeOf(call).split(/[^\p{L}\d_$]+/u);
    const missing = built.missing.find(({ file }) => words.includes(stemOf(file)));
    return missing
      ? blockedBy(missing, built)
      : { status: "failed", message: clip(result.message, 400), cause: clip(result.message, 400) };
  }
  const expected = step.expected?.kind === "reference" ? expectationOf(reference) : step.expected;
  if (expected?.kind === "throws") {
    if (result.kind === "returned")
      return failure(`${codeOf(call)} should throw ${expected.type}, but it returned normally`);
    if (!result.thrown.types.includes(expected.type)) {
      return failure(
        `${codeOf(call)} should throw ${expected.type}, but it threw ${showThrown(result.thrown)}`,
        result.thrown.place,
        result.thrown.types[0],
      );
    }
  } else if (result.kind === "threw") {
    return failure(
      `${codeOf(call)} should not throw, but it threw ${showThrown(result.thrown)}`,
      result.thrown.place,
      result.thrown.types[0],
    );
  } else if (expected?.kind === "sign" && signOf(result.value) !== expected.sign) {
    const wanted = expected.sign === "zero" ? "0" : `a ${expected.sign} number`;
    return failure(`${codeOf(call)} should return ${wanted}, but it returned ${clip(showValue(result.value))}`);
  } else if (expected?.kind === "value" && !isSameValue(expected.value, result.value, comparison)) {
    return wrongValue(expected.value, result.value, call);
  }
  // A call that returns nothing can only match the reference by what it prints.
  const isSilent =
    step.expected?.kind === "reference" && reference?.kind === "returned" && reference.value.kind === "nothing";
  const prints = step.prints ?? (isSilent ? reference.printed : undefined);
  return prints === undefined
    ? undefined
    : judgeText(prints, result.printed, `What ${codeOf(call)} prints`, comparison);
}

function wrongValue(expected: Value, actual: Value, call: Call): Verdict | undefined {
  const texts = expected.kind === "text" && actual.kind === "text";
  const byLine = texts
    ? judgeText(expected.value, actual.value, `The text from ${codeOf(call)}`, { ...call.comparison, exact: true })
    : undefined;
  if (texts && (expected.value + actual.value).includes("\n")) return byLine;
  const [wanted, got] = clipPair(showValue(expected), showValue(actual));
  return {
    status: "failed",
    message: `${codeOf(call)} should return ${wanted}, but it returned ${got}.`,
    evidence: byLine?.evidence,
  };
}

function expectationOf(reference: StepResult | undefined): Expected | undefined {
  if (reference?.kind === "threw") return { kind: "throws", type: reference.thrown.types[0] ?? "" };
  return reference?.kind === "returned" && reference.value.kind !== "nothing"
    ? { kind: "value", value: reference.value }
    : undefined;
}

function signOf(value: Value): string | undefined {
  return value.kind === "number" ? ["negative", "zero", "positive"][Math.sign(Number(value.text)) + 1] : undefined;
}

function codeOf({ step: { action }, built }: Call): string {
  return built.show(action.kind === "declare" ? { kind: "evaluate", value: action.value } : action);
}
