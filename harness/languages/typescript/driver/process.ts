import { EventEmitter } from "node:events";
import { FOLDER, pathOf } from "./code.ts";
import { unsupportedFunctions } from "./modules/unsupported.ts";
import { createOutput } from "./output.ts";
import type { RunContext, VirtualProcess } from "./run-context.ts";
import { shared } from "./shared-state.ts";

const { platform, arch, version, execPath } = process;
// A plain object is far quicker to copy than Node's own.
const VERSIONS = { ...process.versions };

/** The `process` that a run sees. It gives no access to the real one. */
export function createProcess(context: RunContext): VirtualProcess {
  const { run, code, recorder, clock, stdin } = context;
  const [file, ...args] =
    run.task.kind === "program" ? [code.find(`./${run.task.name}`)?.name, ...run.task.args] : [undefined];

  const hrtime = ([seconds, nanoseconds] = [0, 0]): number[] => {
    const passed = clock.nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanoseconds);
    return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)];
  };
  const exit = (status?: unknown): never => {
    virtual.exitCode = status ?? virtual.exitCode;
    return recorder.halt({ kind: "exited", code: exitOf(virtual), place: code.placeIn() });
  };
  const unsupported = unsupportedFunctions("process", ["kill", "chdir", "cpuUsage", "resourceUsage"], recorder);
  const facts = { platform, arch, version, versions: { ...VERSIONS }, execPath, execArgv: [], title: "node", env: {} };
  const virtual: VirtualProcess = Object.assign(new (shared(EventEmitter))(), unsupported, facts, {
    argv: context.vmContext.global.Array.of(execPath, pathOf(file ?? "labgrade"), ...args),
    pid: 1000 + (Math.abs(run.launch) % 30_000),
    stdin: stdin.stream,
    stdout: createOutput(recorder, "stdout"),
    stderr: createOutput(recorder, "stderr"),
    openStdin: () => stdin.stream.resume(),
    cwd: () => FOLDER,
    nextTick: (callback: () => void, ...rest: unknown[]) => process.nextTick(callback, ...rest),
    hrtime: Object.assign(hrtime, { bigint: () => clock.nanoseconds() }),
    uptime: () => clock.read() / 1000,
    memoryUsage: () => process.memoryUsage(),
    emitWarning: (warning: unknown) => recorder.print(`Warning: ${warning}\n`, "stderr"),
    getBuiltinModule: (name: string) => context.loader.require(name),
    exit,
    abort: () => exit(134),
  });
  return virtual;
}

/** Runs the `exit` handlers once, and returns the exit code. */
export function exitOf(virtual: VirtualProcess): number {
  const handlers = virtual.listeners("exit");
  virtual.removeAllListeners("exit");
  for (const handler of handlers) handler(Number(virtual.exitCode) & 255);
  return Number(virtual.exitCode) & 255;
}
