import type { RunContext } from "./run-context.ts";
import { crash } from "./thrown.ts";

/*
 * While code waits for input, its timers run first, as they would while a person watched the screen. The person
 * answers a question soon, waits longer for an animation to end, and doesn't wait for a lull or a timer that never stops.
 */
const MAX_WAIT_MS = { asked: 2000, listening: 20_000 };
const MAX_TIMER_GAP_MS = 5000;
const MAX_TIMERS_PER_WAIT = 1000;

/** Runs timers and types input until `isDone`, the end of the run, or there is nothing left to do. */
export async function runEventLoop(context: RunContext, isDone: () => boolean = () => false): Promise<void> {
  const { recorder, clock, timers, stdin } = context;
  let since = clock.elapsed;
  let fired = 0;
  for (;;) {
    await waitUntilIdle();
    if (recorder.isOver || isDone()) return;
    const inputWait = stdin.inputWait();
    const until =
      inputWait === undefined ? Infinity : Math.min(since + MAX_WAIT_MS[inputWait], clock.elapsed + MAX_TIMER_GAP_MS);
    const fires =
      inputWait === undefined ? timers.keepAlive() : fired < MAX_TIMERS_PER_WAIT && timers.nextDue() <= until;
    try {
      if (fires) timers.fireNext();
      else if (inputWait !== undefined) stdin.type();
      else if (!stdin.closeIdle()) return;
    } catch (error) {
      crash(context, error);
    }
    const stillWaits = fires && inputWait !== undefined;
    fired = stillWaits ? fired + 1 : 0;
    if (!stillWaits) since = clock.elapsed;
  }
}

/** Waits until promises, ticks and real work such as reading a file have all run dry. */
export function waitUntilIdle(): Promise<void> {
  return new Promise((resolve) => {
    process.once("beforeExit", () => resolve());
    // Node announces that it is idle only after it has had something to do.
    setImmediate(() => {});
  });
}
