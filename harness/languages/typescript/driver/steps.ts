import { types } from "node:util";
import { type Action, namesIn } from "../../../model/action.ts";
import type { StepResult } from "../../../model/run.ts";
import { Evaluator } from "./evaluator.ts";
import { runEventLoop } from "./event-loop.ts";
import { MissingNameError, Names } from "./names.ts";
import { Results } from "./results.ts";
import type { RunContext } from "./run-context.ts";
import { haltIfFatal, NEVER_RESOLVED, thrownOf } from "./thrown.ts";

export async function runSteps(context: RunContext, actions: Action[]): Promise<void> {
  const { recorder, loader, dice } = context;
  const names = new Names(context);
  const evaluator = new Evaluator(context, names);
  const results = new Results(context, names, evaluator);
  for (const action of actions) {
    recorder.trace();
    for (const module of names.modulesToLoad(namesIn(action))) {
      await dice.withoutConsuming(async () => void (await resultOf(context, loader.load(module))));
    }
    // What a file prints while it loads is not part of the step's output.
    recorder.takePrinted();
    let outcome: StepResult;
    try {
      const result = await runStep(context, action, names, evaluator);
      const printed = recorder.takePrinted();
      outcome = { kind: "returned", ...results.describe(action, result.value), ...printed };
    } catch (error) {
      haltIfFatal(context, error);
      const printed = recorder.takePrinted();
      outcome =
        error instanceof MissingNameError
          ? { kind: "absent", message: error.message, ...printed }
          : { kind: "threw", thrown: thrownOf(context, error), ...printed };
    }
    recorder.haltIfOver();
    recorder.logOutcome({ ...outcome, borrowed: names.takeBorrowed() });
  }
  // One turn of the event loop reports any promise that a step left rejected, which counts as a crash.
  await runEventLoop(context, () => true);
}

/** The result is wrapped, since an object with a `then` method would be awaited. */
async function runStep(
  context: RunContext,
  action: Action,
  names: Names,
  evaluator: Evaluator,
): Promise<{ value: unknown }> {
  let value = evaluator.evaluate(action.value);
  if (types.isPromise(value)) value = await resultOf(context, value);
  if (action.kind === "declare") names.declare(action.name, value);
  if (action.kind === "assign") evaluator.assign(action.target, value);
  return { value };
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
  return context.recorder.halt({ kind: "crashed", thrown: NEVER_RESOLVED });
}
