import { EventEmitter, errorMonitor } from "node:events";
import type { RunContext } from "../run-context.ts";
import { haltIfFatal } from "../thrown.ts";
import { copyOf, loadBuiltin } from "./builtin.ts";

const SPAWN_FUNCTIONS = ["exec", "execFile", "execFileSync", "execSync", "fork", "spawn", "spawnSync"];

/** Starts real processes, where the sandbox can contain them. They may outlive the run, so the driver then restarts. */
export function createChildProcess(context: RunContext): object {
  const { recorder } = context;
  const start = (name: string, args: unknown[]): unknown => {
    // There is no screen to clear, so no shell is started for that.
    if (name === "execSync" && /^(clear|cls)$/.test(String(args[0]))) return Buffer.alloc(0);
    if ("permission" in process) recorder.halt({ kind: "unsupported", what: "another program" });
    recorder.haltIfOver();
    recorder.needsRestart = true;
    context.folder.isTouched = true;
    const result = loadBuiltin<Record<string, (...args: unknown[]) => unknown>>("child_process")[name]?.(...args);
    if (result instanceof EventEmitter) result.on(errorMonitor, (error) => haltIfFatal(context, error));
    else haltIfFatal(context, Object(result).error);
    return result;
  };
  const wrapped = SPAWN_FUNCTIONS.map((name) => [name, (...args: unknown[]) => start(name, args)]);
  return copyOf("child_process", Object.fromEntries(wrapped));
}
