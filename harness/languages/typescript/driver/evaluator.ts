import type { Expression } from "../../../model/action.ts";
import { showExpression } from "../show.ts";
import { MissingNameError, type Names } from "./names.ts";
import type { RunContext } from "./run-context.ts";
import { typesOf } from "./thrown.ts";
import type { Call } from "./voids.ts";

/**
 * Evaluates the expressions in steps. Arrays and objects are created in the student's VM context, so that they behave as the
 * student's own do.
 */
export class Evaluator {
  /** The function that was called last, and the object that it was called on. */
  lastCall: Call | undefined;
  readonly #global: typeof globalThis;
  readonly #names: Names;

  constructor({ vmContext }: RunContext, names: Names) {
    this.#global = vmContext.global;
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
        return expression.big ? BigInt(expression.text) : Number(expression.text);
      case "regex":
        return new this.#global.RegExp(expression.pattern, expression.flags);
      case "object": {
        const values = expression.items.map(this.evaluate);
        const object = Object.fromEntries(expression.keys.map((key, index) => [key, values[index]]));
        return Object.setPrototypeOf(object, this.#global.Object.prototype);
      }
      case "array":
        return Reflect.apply(Array.from, this.#global.Array, [expression.items.map(this.evaluate)]);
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
        const [outer = "", ...inner] = expression.type.split(".");
        const type = inner.reduce((holder, name) => Reflect.get(Object(holder), name), this.#names.get(outer));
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
      return this.#apply({ routine, name: showExpression(callee) }, args);
    }
    const target = this.#objectOf(callee.target);
    const method: unknown = Reflect.get(target, callee.name);
    if (typeof method === "function") return this.#apply({ routine: method, name: callee.name, target }, args);
    const owner = nameOf(target, callee.target);
    throw new MissingNameError(
      callee.name in target
        ? `In ${owner}, ${callee.name} is a property, not a method that can be called.`
        : `${owner} has no ${typeof target === "function" ? "static " : ""}method called ${callee.name}.`,
    );
  }

  #apply(call: Call, args: Expression[]): unknown {
    const values = args.map(this.evaluate);
    this.lastCall = call;
    return Reflect.apply(call.routine, call.target, values);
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
