import type * as FakeTimers from "@sinonjs/fake-timers";
import type { Host } from "./host.ts";

type Options = FakeTimers.FakeTimerInstallOpts & { doNotFake?: string[]; advanceTimers?: boolean | number };

/** The members of `vi` and `jest` that fake timers and the date, over the library that both of them use. */
export function fakeTimers({ global, isJest, sleep }: Host): Record<string, unknown> {
  const realNow = global.Date.now;
  let clock: FakeTimers.InstalledClock | undefined;
  let fakesTimers = false;

  const useRealTimers = (): void => {
    clock?.uninstall();
    clock = undefined;
    fakesTimers = false;
  };
  const install = ({ doNotFake = [], advanceTimers, ...options }: Options): void => {
    const now = global.Date.now();
    useRealTimers();
    // Few suites fake timers, so the library is loaded only here.
    const library = (require("@sinonjs/fake-timers") as typeof FakeTimers).withGlobal(global);
    const kept = ["nextTick", "queueMicrotask", ...doNotFake];
    const toFake = Object.keys(library.timers).filter((name) => !kept.includes(name)) as FakeTimers.FakeMethod[];
    const defaults = { now, toFake, loopLimit: isJest ? 100_000 : 10_000, shouldAdvanceTime: Boolean(advanceTimers) };
    clock = library.install({ ...defaults, shouldClearNativeTimers: true, ignoreMissingTimers: true, ...options });
  };
  /** Jest only warns when timers are not faked. */
  const faked = (): FakeTimers.InstalledClock | undefined => {
    if (!fakesTimers && !isJest) throw new Error("Timers are not faked. Call vi.useFakeTimers() first.");
    return clock;
  };
  const waitFor = async (attempt: () => unknown, options: number | { timeout?: number; interval?: number } = {}) => {
    const { timeout = 1000, interval = 50 } = typeof options === "number" ? { timeout: options } : options;
    for (let waited = 0; ; waited += Math.max(interval, 1)) {
      if (fakesTimers) clock?.tick(interval);
      try {
        return await attempt();
      } catch (error) {
        if (waited >= timeout) throw error;
      }
      await sleep(interval);
    }
  };

  return {
    useFakeTimers(options?: Options | string) {
      install(typeof options === "object" ? options : {});
      fakesTimers = true;
    },
    useRealTimers,
    isFakeTimers: () => fakesTimers,
    setSystemTime(time: number | string | Date) {
      if (clock === undefined) install({ toFake: ["Date"] });
      clock?.setSystemTime(new Date(time).getTime());
    },
    now: () => global.Date.now(),
    getMockedSystemTime: () => (clock === undefined ? null : new Date(clock.now)),
    getRealSystemTime: realNow,
    getTimerCount: () => faked()?.countTimers() ?? 0,
    clearAllTimers() {
      const now = clock?.now;
      clock?.reset();
      if (isJest) clock?.setSystemTime(now);
    },
    runAllTicks: () => void Object(faked()).runMicrotasks?.(),
    runAllTimers: () => void faked()?.runAll(),
    runAllTimersAsync: async () => void (await faked()?.runAllAsync()),
    runOnlyPendingTimers: () => void faked()?.runToLast(),
    runOnlyPendingTimersAsync: async () => void (await faked()?.runToLastAsync()),
    advanceTimersByTime: (milliseconds: number) => void faked()?.tick(milliseconds),
    advanceTimersByTimeAsync: async (milliseconds: number) => void (await faked()?.tickAsync(milliseconds)),
    // The tick fires the other timers that are due at the same moment.
    advanceTimersToNextTimer(steps = 1) {
      for (let step = 0; step < steps; step++) {
        faked()?.next();
        clock?.tick(0);
      }
    },
    async advanceTimersToNextTimerAsync(steps = 1) {
      for (let step = 0; step < steps; step++) {
        await faked()?.nextAsync();
        clock?.tick(0);
      }
    },
    waitFor,
    waitUntil: (attempt: () => unknown, options?: number) =>
      waitFor(async () => (await attempt()) || Promise.reject(new Error("Timed out in waitUntil.")), options),
  };
}
