import { crash } from "./thrown.ts";
import type { World } from "./world.ts";

/*
 * While code waits for input, its timers run first, as they would while a person watched the screen. The person
 * answers a question soon, waits longer for an animation to end, and doesn't wait for a lull or a timer that never stops.
 */
const PATIENCE_MS = { asked: 2000, listening: 20_000 };
const LULL_MS = 5000;
const MAX_TIMERS_A_WAIT = 1000;

/** Runs timers and types input until `isDone`, the end of the run, or there is nothing left to do. */
export async function runLoop(world: World, isDone: () => boolean = () => false): Promise<void> {
  const { recorder, clock, timers, stdin } = world;
  let since = clock.elapsed;
  let fired = 0;
  for (;;) {
    await settle();
    if (recorder.isOver || isDone()) return;
    const want = stdin.want();
    const until = want === undefined ? Infinity : Math.min(since + PATIENCE_MS[want], clock.elapsed + LULL_MS);
    const fires = want === undefined ? timers.keepAlive() : fired < MAX_TIMERS_A_WAIT && timers.nextDue() <= until;
    try {
      if (fires) timers.fireNext();
      else if (want !== undefined) stdin.type();
      else if (!stdin.closeIdle()) return;
    } catch (error) {
      crash(world, error);
    }
    const stillWaits = fires && want !== undefined;
    fired = stillWaits ? fired + 1 : 0;
    if (!stillWaits) since = clock.elapsed;
  }
}

/** Waits until promises, ticks and real work such as reading a file have all run dry. */
export function settle(): Promise<void> {
  return new Promise((resolve) => {
    process.once("beforeExit", () => resolve());
    // Node announces that it is idle only after it has had something to do.
    setImmediate(() => {});
  });
}
