import { readFileSync } from "node:fs";
import path from "node:path";
import { Script } from "node:vm";
import type { Framework, Host } from "../../framework/host.ts";
import type { RunContext } from "../run-context.ts";
import type { Timeouts } from "./timeouts.ts";

/** What the framework's frames are called in a stack trace. */
export const FRAMEWORK_FILE = "labgrade:framework";

let script: Script | undefined;

/**
 * Runs the bundle of `framework/` in the student's VM context, so that its `Error` and `Object` are the student's. It
 * is run again for each run, which leaves no spy or matcher behind.
 */
export function openFramework({ vmContext, loader, dice }: RunContext, host: Host, timeouts: Timeouts): Framework {
  script ??= compile();
  const module = { exports: {} as { open(host: Host): Framework } };
  // vitest keeps its state on `globalThis`, and takes its timers from there, so it gets one of its own.
  const global = { setTimeout: timeouts.set, clearTimeout: timeouts.clear, performance: { now: () => 0 } };
  const load = vmContext.evaluate(script) as (...scope: unknown[]) => void;
  return dice.unscripted(() => {
    load(module, loader.require, global, { env: { NO_COLOR: "1" } });
    return module.exports.open(host);
  });
}

function compile(): Script {
  const text = readFileSync(path.join(path.dirname(process.argv[1] ?? ""), "typescript-framework.cjs"), "utf8");
  return new Script(`(module, require, globalThis, process) => {${text}\n}`, { filename: FRAMEWORK_FILE });
}
