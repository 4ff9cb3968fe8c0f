import vm from "node:vm";
import type { World } from "./world.ts";

/** A new set of JavaScript's globals, so that what one run does to them is gone by the next. */
export interface Realm {
  context: vm.Context;
  global: typeof globalThis;
}

// Without it, every use of a global goes through an interceptor. It came in Node 20.18.
const PLAIN = vm.constants?.DONT_CONTEXTIFY;
const GLOBAL = new vm.Script("globalThis");

/** Node's globals that hold no state and reach nothing outside. */
const SHARED = [
  ...["Buffer", "URL", "URLSearchParams", "TextEncoder", "TextDecoder", "AbortController", "AbortSignal", "Blob"],
  ...["Event", "EventTarget", "DOMException", "structuredClone", "queueMicrotask", "atob", "btoa"],
];
/** Node's modules make these in their own realm, and `instanceof` should know them all the same. */
const TWINS = ["Error", "TypeError", "RangeError", "Array", "Map", "Set", "Promise", "Uint8Array"] as const;

export function createRealm(world: World): Realm {
  const context = vm.createContext(PLAIN);
  const global = GLOBAL.runInContext(context) as typeof globalThis;
  const { recorder, clock, dice, timers } = world;

  Object.assign(global, timers.functions, {
    global,
    Date: virtualDate(global.Date, world),
    fetch: () => recorder.halt({ kind: "unsupported", what: "the network" }),
  });
  global.Math.random = () => dice.draw(0).point;
  global.Atomics.wait = (cells: Int32Array | BigInt64Array, index: number, value: unknown, timeout = Infinity) => {
    if (cells[index] !== value) return "not-equal";
    if (timeout === Infinity) recorder.halt({ kind: "overLimit", limit: "time", place: world.code.placeIn() });
    clock.sleep(Number(timeout));
    return "timed-out";
  };

  defineLazy(global, "console", () => world.console);
  defineLazy(global, "process", () => world.process);
  defineLazy(global, "crypto", () => Reflect.get(world.loader.require("crypto") as object, "webcrypto"));
  defineLazy(global, "performance", () => Reflect.get(world.loader.require("perf_hooks") as object, "performance"));
  for (const name of SHARED) defineLazy(global, name, () => Reflect.get(globalThis, name));
  for (const name of TWINS) acceptTwin(global[name], globalThis[name]);
  return { context, global };
}

function defineLazy(global: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void => {
    Object.defineProperty(global, name, { value, writable: true, configurable: true });
  };
  Object.defineProperty(global, name, { get, set, configurable: true });
}

function acceptTwin(type: object, twin: object): void {
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      return isInstance.call(this, value) || (this === type && isInstance.call(twin, value));
    },
  });
}

function virtualDate(real: DateConstructor, { clock }: World): DateConstructor {
  real.now = () => clock.now();
  const virtual = new Proxy(real, {
    apply: () => new real(clock.now()).toString(),
    construct: (_real, args, target) => Reflect.construct(real, args.length === 0 ? [clock.now()] : args, target),
  });
  real.prototype.constructor = virtual;
  return virtual;
}
