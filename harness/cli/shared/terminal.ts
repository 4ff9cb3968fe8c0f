import picocolors from "picocolors";
import { escapeControls, escapeWorkflowCommands } from "../../reporters/escape.ts";
import type { Paint } from "../../reporters/terminal/paint.ts";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";

export const paint: Paint = picocolors.createColors(!NO_COLOR && wanted);

/** Prints a report, which its reporter has made safe for a terminal. */
export function print(text: string): void {
  process.stdout.write(escapeWorkflowCommands(text.endsWith("\n") ? text : `${text}\n`));
}

export function warn(text: string): void {
  process.stderr.write(escapeWorkflowCommands(`${escapeControls(text)}\n`));
}

export interface Progress {
  step(): void;
  end(): void;
}

/** A counter that rewrites its line on a terminal. A log gets a line now and then instead. */
export function progress(label: string, total: number): Progress {
  const LOG_EVERY_MS = 5000;
  const { stderr } = process;
  let done = 0;
  let logged = Number.NEGATIVE_INFINITY;
  const show = (): void => {
    if (stderr.isTTY) stderr.write(`\r${label}: ${done} of ${total}`);
    else if (performance.now() - logged > LOG_EVERY_MS) {
      logged = performance.now();
      stderr.write(`${label}: ${done} of ${total}\n`);
    }
  };
  show();
  return {
    step() {
      done += 1;
      show();
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
