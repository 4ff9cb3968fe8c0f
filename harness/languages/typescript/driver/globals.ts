import type { RunContext } from "./run-context.ts";
import { shared, spoilSharedState } from "./shared-state.ts";
import { TIMER_FUNCTIONS } from "./timers.ts";

/** These globals of Node's can be shared, because they reach nothing outside. */
const SHARED = [
  ...["Buffer", "URL", "URLSearchParams", "TextEncoder", "TextDecoder", "AbortController", "AbortSignal", "Blob"],
  ...["Event", "EventTarget", "DOMException", "structuredClone", "queueMicrotask", "atob", "btoa"],
];
/** Node's modules create these in the driver's context, and the student's `instanceof` must still recognise them. */
const CROSS_CONTEXT_TYPES = [
  "Error",
  "TypeError",
  "RangeError",
  "Array",
  "Map",
  "Set",
  "Date",
  "Promise",
  "Uint8Array",
] as const;

/** Gives a new VM context Node's globals, connected to the clock, dice and terminal of the current run. */
export function installGlobals(global: typeof globalThis, context: () => RunContext): void {
  Object.assign(global, {
    global,
    Date: virtualDate(global.Date, () => context().clock.now()),
    fetch: () => context().recorder.halt({ kind: "unsupported", what: "the network" }),
  });
  global.Math.random = () => context().dice.draw(0).point;
  global.Atomics.wait = (cells: Int32Array | BigInt64Array, index: number, value: unknown, timeout = Infinity) => {
    const { recorder, code, clock } = context();
    if (cells[index] !== value) return "not-equal";
    if (timeout === Infinity) recorder.halt({ kind: "overLimit", limit: "time", place: code.placeIn() });
    clock.sleep(Number(timeout));
    return "timed-out";
  };

  const memberOf = (module: string, name: string): unknown =>
    Reflect.get(Object(context().loader.require(module)), name);
  defineLazy(global, "console", () => context().console);
  defineLazy(global, "process", () => context().process);
  defineLazy(global, "crypto", () => memberOf("crypto", "webcrypto"));
  defineLazy(global, "performance", () => memberOf("perf_hooks", "performance"));
  for (const name of TIMER_FUNCTIONS) defineLazy(global, name, () => context().timers.functions[name]);
  for (const name of SHARED) defineLazy(global, name, () => sharedGlobal(name));
  for (const name of CROSS_CONTEXT_TYPES) acceptHostInstances(global[name], globalThis[name]);
}

/**
 * Defines a global that is looked up on every use. Assigning to it makes it enumerable, so `Snapshot` sees the change.
 */
export function defineLazy(global: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void => {
    Object.defineProperty(global, name, { value, writable: true, enumerable: true, configurable: true });
  };
  Object.defineProperty(global, name, { get, set, enumerable: false, configurable: true });
}

function sharedGlobal(name: string): unknown {
  // `AbortSignal.timeout` sets a real timer, which could call this run's code during a later run.
  if (name === "AbortSignal") spoilSharedState();
  return shared(Reflect.get(globalThis, name));
}

function acceptHostInstances(type: object, hostType: object): void {
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      return isInstance.call(this, value) || (this === type && isInstance.call(hostType, value));
    },
  });
}

function virtualDate(real: DateConstructor, now: () => number): DateConstructor {
  real.now = now;
  const virtual = new Proxy(real, {
    apply: () => new real(now()).toString(),
    construct: (_real, args, target) => Reflect.construct(real, args.length === 0 ? [now()] : args, target),
  });
  real.prototype.constructor = virtual;
  return virtual;
}
