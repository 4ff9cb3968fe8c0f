import { types } from "node:util";
import type { Action } from "../../../model/action.ts";
import type { StepResult } from "../../../model/run.ts";
import type { Value } from "../../../model/value.ts";
import { Evaluator, namesIn } from "./evaluator.ts";
import { runLoop } from "./loop.ts";
import { Absent, Names } from "./names.ts";
import { haltIfFatal, thrownOf } from "./thrown.ts";
import { toValue } from "./values.ts";
import type { World } from "./world.ts";

export async function takeSteps(world: World, actions: Action[]): Promise<void> {
  const { recorder, loader, dice } = world;
  const names = new Names(world);
  const evaluator = new Evaluator(world, names);
  for (const action of actions) {
    recorder.trace();
    for (const module of names.modulesToLoad(namesIn(action))) {
      await dice.lendTo(async () => void (await resultOf(world, loader.load(module))));
    }
    // What a file prints as it loads is not the step's doing.
    recorder.takePrinted();
    let outcome: StepResult;
    try {
      const value = await take(world, action, names, evaluator);
      outcome = { kind: "returned", value, printed: recorder.takePrinted() };
    } catch (error) {
      haltIfFatal(world, error);
      const printed = recorder.takePrinted();
      outcome =
        error instanceof Absent
          ? { kind: "absent", message: error.message, printed }
          : { kind: "threw", thrown: thrownOf(world, error), printed };
    }
    recorder.haltIfOver();
    recorder.logOutcome(outcome);
  }
  // A promise that a step left rejected is a crash.
  await runLoop(world, () => true);
}

async function take(world: World, action: Action, names: Names, evaluator: Evaluator): Promise<Value> {
  let result = evaluator.evaluate(action.value);
  if (types.isPromise(result)) result = await resultOf(world, result);
  if (action.kind === "evaluate") return toValue(result, names.enumOf(action.enumType));
  if (action.kind === "declare") names.declare(action.name, result);
  else evaluator.assign(action.target, result);
  return { kind: "nothing" };
}

/** Keeps time and input going for as long as a promise needs them. */
async function resultOf(world: World, promise: Promise<unknown>): Promise<unknown> {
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
  if (settled === undefined) await runLoop(world, () => settled !== undefined);
  if (settled !== undefined) return settled();
  const thrown = { types: ["Error"], message: "A promise was never resolved, and nothing was left to resolve it." };
  return world.recorder.halt({ kind: "crashed", thrown });
}
