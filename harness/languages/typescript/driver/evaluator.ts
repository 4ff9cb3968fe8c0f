import type { Expression } from "../../../model/action.ts";
import { showExpression } from "../show.ts";
import { MissingNameError, type Names } from "./names.ts";
import type { RunContext } from "./run-context.ts";
import { typesOf } from "./thrown.ts";

/**
 * Evaluates the expressions in steps. Arrays are created in the student's VM context, so that they behave as the
 * student's own do.
 */
export class Evaluator {
  readonly #array: ArrayConstructor;
  readonly #names: Names;

  constructor({ vmContext }: RunContext, names: Names) {
    this.#array = vmContext.global.Array;
    this.#names = names;
  }

  readonly evaluate = (expression: Expression): unknown => {
    switch (expression.kind) {
      case "null":
        return null;
      case "boolean":
      case "text":
        return expression.value;
      case "number":
        return Number(expression.text);
      case "array":
        return Reflect.apply(Array.from, this.#array, [expression.items.map(this.evaluate)]);
      case "name":
        return this.#names.get(expression.name);
      case "member": {
        const target = this.#objectOf(expression.target);
        if (expression.name in target) return Reflect.get(target, expression.name);
        throw new MissingNameError(`${nameOf(target, expression.target)} has no member called ${expression.name}.`);
      }
      case "index":
        return Reflect.get(this.#objectOf(expression.target), this.evaluate(expression.index) as PropertyKey);
      case "call":
        return this.#call(expression.callee, expression.args);
      case "new": {
        const type = this.#names.get(expression.type);
        if (typeof type !== "function" || !type.prototype)
          throw new MissingNameError(`${expression.type} is not a class.`);
        return Reflect.construct(type, expression.args.map(this.evaluate));
      }
      case "cast":
        return this.evaluate(expression.value);
    }
  };

  assign(target: Expression, value: unknown): void {
    if (target.kind === "name") this.#names.declare(target.name, value);
    if (target.kind !== "member" && target.kind !== "index") return;
    const object = this.#objectOf(target.target) as Record<string, unknown>;
    object[target.kind === "member" ? target.name : String(this.evaluate(target.index))] = value;
  }

  #call(callee: Expression, args: Expression[]): unknown {
    if (callee.kind !== "member") {
      const routine = this.evaluate(callee);
      if (typeof routine !== "function") throw new MissingNameError(`${showExpression(callee)} is not a function.`);
      return Reflect.apply(routine, undefined, args.map(this.evaluate));
    }
    const target = this.#objectOf(callee.target);
    const method: unknown = Reflect.get(target, callee.name);
    if (typeof method === "function") return Reflect.apply(method, target, args.map(this.evaluate));
    const owner = nameOf(target, callee.target);
    throw new MissingNameError(
      callee.name in target
        ? `In ${owner}, ${callee.name} is a property, not a method that can be called.`
        : `${owner} has no ${typeof target === "function" ? "static " : ""}method called ${callee.name}.`,
    );
  }

  #objectOf(expression: Expression): object {
    const value = this.evaluate(expression);
    if (value === null || value === undefined) throw new MissingNameError(`${showExpression(expression)} is ${value}.`);
    return Object(value);
  }
}

function nameOf(target: object, expression: Expression): string {
  const [type = "Object"] = typesOf(target);
  return type === "Object" || type === "function" ? showExpression(expression) : type;
}
