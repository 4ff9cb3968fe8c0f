import { types } from "node:util";
import type { Action } from "../../../model/action.ts";
import type { StepResult } from "../../../model/run.ts";
import type { Value } from "../../../model/value.ts";
import { Evaluator } from "./evaluator.ts";
import { runEventLoop } from "./event-loop.ts";
import { MissingNameError, Names, namesIn } from "./names.ts";
import type { RunContext } from "./run-context.ts";
import { haltIfFatal, thrownOf } from "./thrown.ts";
import { toValue } from "./values.ts";

export async function runSteps(context: RunContext, actions: Action[]): Promise<void> {
  const { recorder, loader, dice } = context;
  const names = new Names(context);
  const evaluator = new Evaluator(context, names);
  for (const action of actions) {
    recorder.trace();
    for (const module of names.modulesToLoad(namesIn(action))) {
      await dice.withoutConsuming(async () => void (await resultOf(context, loader.load(module))));
    }
    // What a file prints while it loads is not part of the step's output.
    recorder.takePrinted();
    let outcome: StepResult;
    try {
      const value = await runStep(context, action, names, evaluator);
      outcome = { kind: "returned", value, printed: recorder.takePrinted() };
    } catch (error) {
      haltIfFatal(context, error);
      const printed = recorder.takePrinted();
      outcome =
        error instanceof MissingNameError
          ? { kind: "absent", message: error.message, printed }
          : { kind: "threw", thrown: thrownOf(context, error), printed };
    }
    recorder.haltIfOver();
    recorder.logOutcome(outcome);
  }
  // One turn of the event loop reports any promise that a step left rejected, which counts as a crash.
  await runEventLoop(context, () => true);
}

async function runStep(context: RunContext, action: Action, names: Names, evaluator: Evaluator): Promise<Value> {
  let result = evaluator.evaluate(action.value);
  if (types.isPromise(result)) result = await resultOf(context, result);
  if (action.kind === "evaluate") return toValue(result, names.enumOf(action.enumType));
  if (action.kind === "declare") names.declare(action.name, result);
  else evaluator.assign(action.target, result);
  return { kind: "nothing" };
}

/** Waits for a promise, firing timers and typing input until it settles. */
async function resultOf(context: RunContext, promise: Promise<unknown>): Promise<unknown> {
  let settled: (() => unknown) | undefined;
  Promise.prototype.then.call(
    promise,
    (value) => {
      settled = () => value;
    },
    (error) => {
      settled = () => {
        throw error;
      };
    },
  );
  // Most are settled already, and need no turn of the event loop.
  await undefined;
  if (settled === undefined) await runEventLoop(context, () => settled !== undefined);
  if (settled !== undefined) return settled();
  const thrown = { types: ["Error"], message: "A promise was never resolved, and nothing was left to resolve it." };
  return context.recorder.halt({ kind: "crashed", thrown });
}
