import { TIMER_FUNCTIONS } from "./timers.ts";
import type { World } from "./world.ts";

/** Node's globals that hold no state and reach nothing outside. */
const SHARED = [
  ...["Buffer", "URL", "URLSearchParams", "TextEncoder", "TextDecoder", "AbortController", "AbortSignal", "Blob"],
  ...["Event", "EventTarget", "DOMException", "structuredClone", "queueMicrotask", "atob", "btoa"],
];
/** Node's modules make these in their own realm, and `instanceof` should know them all the same. */
const TWINS = ["Error", "TypeError", "RangeError", "Array", "Map", "Set", "Promise", "Uint8Array"] as const;

/** Makes a bare realm look like Node, with the clock, dice and terminal of whichever run is using it. */
export function installGlobals(global: typeof globalThis, world: () => World): void {
  Object.assign(global, {
    global,
    Date: virtualDate(global.Date, () => world().clock.now()),
    fetch: () => world().recorder.halt({ kind: "unsupported", what: "the network" }),
  });
  global.Math.random = () => world().dice.draw(0).point;
  global.Atomics.wait = (cells: Int32Array | BigInt64Array, index: number, value: unknown, timeout = Infinity) => {
    const { recorder, code, clock } = world();
    if (cells[index] !== value) return "not-equal";
    if (timeout === Infinity) recorder.halt({ kind: "overLimit", limit: "time", place: code.placeIn() });
    clock.sleep(Number(timeout));
    return "timed-out";
  };

  const memberOf = (module: string, name: string): unknown => Reflect.get(Object(world().loader.require(module)), name);
  defineLazy(global, "console", () => world().console);
  defineLazy(global, "process", () => world().process);
  defineLazy(global, "crypto", () => memberOf("crypto", "webcrypto"));
  defineLazy(global, "performance", () => memberOf("perf_hooks", "performance"));
  for (const name of TIMER_FUNCTIONS) defineLazy(global, name, () => world().timers.functions[name]);
  for (const name of SHARED) defineLazy(global, name, () => Reflect.get(globalThis, name));
  for (const name of TWINS) acceptTwin(global[name], globalThis[name]);
}

/** A global that is looked up at each use, until code replaces it. That makes it enumerable, for a snapshot to see. */
export function defineLazy(global: object, name: string, get: () => unknown): void {
  const set = (value: unknown): void => {
    Object.defineProperty(global, name, { value, writable: true, enumerable: true, configurable: true });
  };
  Object.defineProperty(global, name, { get, set, enumerable: false, configurable: true });
}

function acceptTwin(type: object, twin: object): void {
  const isInstance = Function.prototype[Symbol.hasInstance];
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      return isInstance.call(this, value) || (this === type && isInstance.call(twin, value));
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
