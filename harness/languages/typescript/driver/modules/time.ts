import { delayOf } from "../timers.ts";
import type { World } from "../world.ts";
import { gapsIn } from "./gaps.ts";

export function createPerfHooks({ clock, recorder }: World): object {
  const gaps = gapsIn("performance", ["mark", "measure", "timerify"], recorder);
  return { performance: { ...gaps, now: () => clock.read(), timeOrigin: clock.origin } };
}

export function createTimerPromises({ timers }: World): object {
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
