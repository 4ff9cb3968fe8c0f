import type { RunContext } from "../run-context.ts";
import { delayOf } from "../timers.ts";
import { unsupportedFunctions } from "./unsupported.ts";

export function createPerfHooks({ clock, recorder }: RunContext): object {
  const unsupported = unsupportedFunctions("performance", ["mark", "measure", "timerify"], recorder);
  return { performance: { ...unsupported, now: () => clock.read(), timeOrigin: clock.origin } };
}

export function createTimerPromises({ timers }: RunContext): object {
  const setTimeout = (delay?: unknown, value?: unknown, options?: { signal?: AbortSignal }): Promise<unknown> =>
    timers.sleep(delayOf(delay), value, options?.signal);
  return {
    setTimeout,
    setImmediate: (value?: unknown) => timers.sleep(0, value),
    async *setInterval(...args: Parameters<typeof setTimeout>) {
      for (;;) yield await setTimeout(...args);
    },
    scheduler: { wait: (delay: unknown) => setTimeout(delay), yield: () => timers.sleep(0) },
  };
}
