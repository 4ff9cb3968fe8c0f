import { promisify } from "node:util";
import type { Clock } from "./clock.ts";

type Callback = (...args: unknown[]) => void;

const MAX_DELAY_MS = 2 ** 31 - 1;

export const TIMER_FUNCTIONS = [
  "setTimeout",
  "setInterval",
  "setImmediate",
  "clearTimeout",
  "clearInterval",
  "clearImmediate",
] as const;

interface Timer {
  id: number;
  due: number;
  keepsAlive: boolean;
  fire: () => void;
}

/**
 * Timers on the virtual clock, which take no real time. `@sinonjs/fake-timers` does not fit. It rounds delays down to
 * whole milliseconds, and has no public way to ask when the next timer is due or whether one keeps the process alive,
 * both of which the event loop needs in order to decide when to type input.
 */
export class Timers {
  readonly #clock: Clock;
  /** Timers are kept in the order that they were set, which breaks ties. */
  readonly #pending = new Map<number, Timer>();
  #lastId = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The functions that `node:timers` exports. */
  readonly functions = {
    setTimeout: Object.assign(
      (callback: Callback, delay?: unknown, ...args: unknown[]) => this.#set(callback, args, delayOf(delay), false),
      { [promisify.custom]: (delay?: unknown, value?: unknown) => this.sleep(delayOf(delay), value) },
    ),
    setInterval: (callback: Callback, delay?: unknown, ...args: unknown[]) =>
      this.#set(callback, args, delayOf(delay), true),
    setImmediate: (callback: Callback, ...args: unknown[]) => this.#set(callback, args, 0, false),
    clearTimeout: (handle: unknown) => void this.#pending.delete(Number(handle)),
    clearInterval: (handle: unknown) => void this.#pending.delete(Number(handle)),
    clearImmediate: (handle: unknown) => void this.#pending.delete(Number(handle)),
  };

  sleep(delay: number, value?: unknown, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const handle = this.#set(resolve, [value], delay, false);
      signal?.addEventListener("abort", () => {
        this.functions.clearTimeout(handle);
        reject(signal.reason);
      });
    });
  }

  keepAlive(): boolean {
    for (const timer of this.#pending.values()) if (timer.keepsAlive) return true;
    return false;
  }

  nextDue(): number {
    return this.#next()?.due ?? Infinity;
  }

  fireNext(): void {
    const timer = this.#next();
    if (timer === undefined) return;
    this.#pending.delete(timer.id);
    this.#clock.sleep(timer.due - this.#clock.elapsed);
    timer.fire();
  }

  #next(): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#pending.values()) if (next === undefined || timer.due < next.due) next = timer;
    return next;
  }

  #set(callback: Callback, args: unknown[], delay: number, repeats: boolean): object {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function.');
    const fire = (): void => {
      if (repeats) handle.refresh();
      callback.apply(handle, args);
    };
    const timer: Timer = { id: ++this.#lastId, due: 0, keepsAlive: true, fire };
    const after = (_effect: unknown): object => handle;
    const handle = {
      refresh: () => after(this.#pending.set(timer.id, Object.assign(timer, { due: this.#clock.elapsed + delay }))),
      ref: () => after(Object.assign(timer, { keepsAlive: true })),
      unref: () => after(Object.assign(timer, { keepsAlive: false })),
      close: () => after(this.#pending.delete(timer.id)),
      hasRef: () => timer.keepsAlive,
      [Symbol.toPrimitive]: () => timer.id,
    };
    return handle.refresh();
  }
}

export function delayOf(delay: unknown): number {
  const milliseconds = Number(delay);
  return milliseconds >= 1 && milliseconds <= MAX_DELAY_MS ? milliseconds : 1;
}
