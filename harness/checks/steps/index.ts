import { type CheckKind, defineKind } from "../kind.ts";
import { withNeedsOfFiles } from "../shared/file-keys.ts";
import { answerOfSteps } from "./answer.ts";
import { judgeSteps } from "./judge.ts";
import { problemsOfSteps } from "./problems.ts";
import { KEYS, needsReference, patternsOf, readSteps } from "./read.ts";

/** Calls the student's code step by step, and judges what each call returns, throws or prints. */
export const steps: CheckKind = defineKind({
  key: "steps",
  category: "behaviour",
  keys: KEYS,
  read: readSteps,
  judge: judgeSteps,
  answerOf: answerOfSteps,
  needs: (one) => withNeedsOfFiles(one, { reference: needsReference(one), patterns: patternsOf(one) }),
  problems: problemsOfSteps,
  inputsOf: (one) => ({ ...one, steps: one.steps.map(({ action }) => action) }),
});
