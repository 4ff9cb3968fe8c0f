import type { Action } from "../../../model/action.ts";
import type { Evaluator } from "./evaluator.ts";
import type { Names } from "./names.ts";
import type { RunContext } from "./run-context.ts";
import { isObject, Shapes } from "./shapes.ts";
import { type Description, Values } from "./values.ts";
import { isVoid } from "./voids.ts";

const NOTHING: Description = { value: { kind: "nothing" } };

/** Reports as much of each step's result as its action asks for. */
export class Results {
  readonly #context: RunContext;
  readonly #names: Names;
  readonly #evaluator: Evaluator;
  readonly #values = new Values();

  constructor(context: RunContext, names: Names, evaluator: Evaluator) {
    this.#context = context;
    this.#names = names;
    this.#evaluator = evaluator;
  }

  describe(action: Action, result: unknown): Description & { holds?: boolean } {
    if (action.kind !== "evaluate") return NOTHING;
    const shapes = new Shapes(this.#context, action.reading);
    if (action.test !== undefined) {
      const other = this.#evaluator.evaluate(action.test.other);
      const holds = action.test.kind === "is" ? Object.is(result, other) : askEquals(result, other);
      return { ...(holds || action.unused ? NOTHING : this.#values.describe([result, other], shapes)), holds };
    }
    const call = result === undefined && action.value.kind === "call" ? this.#evaluator.lastCall : undefined;
    if (action.unused || (call !== undefined && isVoid(call, this.#context.code.modules))) return NOTHING;
    return this.#values.describe(result, shapes, this.#names.enumOf(action.enumType));
  }
}

/** What the result's own `equals` method says, if it has one. */
function askEquals(result: unknown, other: unknown): boolean | undefined {
  const equals: unknown = isObject(result) ? Reflect.get(result, "equals") : undefined;
  return typeof equals === "function" ? Boolean(Reflect.apply(equals, result, [other])) : undefined;
}
