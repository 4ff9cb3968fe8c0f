import { Console } from "node:console";
import type { RunContext } from "./run-context.ts";
import { shared } from "./shared-state.ts";

/** Node's own console, connected to the run's output and clock. */
export function createConsole({ recorder, clock }: RunContext): Console {
  const [stdout, stderr] = (["stdout", "stderr"] as const).map(
    (stream) => ({ write: (text: string) => recorder.print(text, stream) }) as unknown as NodeJS.WritableStream,
  );
  // `ignoreErrors` is off, because the console would otherwise swallow the exception that ends a run.
  const console = new Console({
    stdout: stdout as NodeJS.WritableStream,
    stderr,
    ignoreErrors: false,
    colorMode: false,
  });
  const started = new Map<string, number>();
  const timeLog = (label = "default"): void => {
    const start = started.get(label);
    if (start !== undefined) console.log(`${label}: ${(clock.read() - start).toFixed(3)}ms`);
  };
  return Object.assign(console, {
    Console: shared(Console),
    time: (label = "default") => void started.set(label, clock.read()),
    timeLog,
    timeEnd: timeLog,
  });
}
