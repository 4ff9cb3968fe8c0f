import type { RunContext } from "./run-context.ts";
import { crash } from "./thrown.ts";

/*
 * While code waits for input, its timers fire first, as they would while a person watched the screen. Input is typed
 * after a short wait if the code asked a question, or a longer one if it is only listening, so that an animation can
 * finish. It is typed at once if the next timer is far off or very many have fired.
 */
const MAX_WAIT_MS = { asked: 2000, listening: 20_000 };
const MAX_TIMER_GAP_MS = 5000;
const MAX_TIMERS_PER_WAIT = 1000;

/** Fires timers and types input until `isDone` returns true, the run ends, or nothing is left to do. */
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

/** Waits until no promise, tick or real operation, such as reading a file, is pending. */
export function waitUntilIdle(): Promise<void> {
  return new Promise((resolve) => {
    process.once("beforeExit", () => resolve());
    // Node emits `beforeExit` again only if the event loop has had some work since the last time.
    setImmediate(() => {});
  });
}
