import { EventEmitter } from "node:events";
import { clearLine, clearScreenDown, cursorTo, type Direction, moveCursor } from "node:readline";
import { Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { FOLDER, pathOf } from "./code.ts";
import type { Recorder } from "./recorder.ts";
import type { World } from "./world.ts";

export type VirtualProcess = EventEmitter & { exitCode?: unknown; stdout: Writable; stderr: Writable };

/** The `process` that a run sees. It leads nowhere near the real one. */
export function createProcess(world: World): VirtualProcess {
  const { run, code, recorder, clock, stdin } = world;
  const { platform, arch, version, versions, execPath } = process;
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
  const virtual: VirtualProcess = Object.assign(new EventEmitter(), {
    ...{ platform, arch, version, versions: { ...versions }, execPath, execArgv: [], title: "node", env: {} },
    argv: world.realm.global.Array.of(execPath, pathOf(file ?? "labgrade"), ...args),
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
    getBuiltinModule: (name: string) => world.loader.require(name),
    exit,
    abort: () => exit(134),
    kill: () => recorder.halt({ kind: "unsupported", what: "a signal to a process" }),
  });
  return virtual;
}

/** Runs the `exit` handlers, once, and gives the exit code. */
export function exitOf(virtual: VirtualProcess): number {
  const handlers = virtual.listeners("exit");
  virtual.removeAllListeners("exit");
  for (const handler of handlers) handler(Number(virtual.exitCode) & 255);
  return Number(virtual.exitCode) & 255;
}

function createOutput(recorder: Recorder, name: "stdout" | "stderr"): Writable {
  let decoder: StringDecoder | undefined;
  const stream: Writable = new Writable({
    decodeStrings: false,
    // A writer never has to wait for `drain`.
    highWaterMark: 2 ** 30,
    write(chunk: string | Buffer, _encoding, done) {
      if (typeof chunk === "string") recorder.print(chunk, name);
      else {
        decoder ??= new StringDecoder();
        recorder.print(decoder.write(chunk), name);
      }
      done();
    },
  });
  const { write } = stream;
  return Object.assign(stream.setMaxListeners(0), {
    fd: name === "stdout" ? 1 : 2,
    columns: 80,
    rows: 24,
    // After a halt inside one write, the stream would queue the rest in silence.
    write: (...args: unknown[]): unknown => {
      recorder.haltIfOver();
      return Reflect.apply(write, stream, args);
    },
    // As in Node, the end of a pipe into it doesn't close it.
    end: (chunk?: unknown) => {
      if (typeof chunk === "string") stream.write(chunk);
      stream.emit("finish");
      return stream;
    },
    clearLine: (direction: Direction, done?: () => void) => clearLine(stream, direction, done),
    clearScreenDown: (done?: () => void) => clearScreenDown(stream, done),
    cursorTo: (x: number, y?: number, done?: () => void) => cursorTo(stream, x, y, done),
    moveCursor: (x: number, y: number, done?: () => void) => moveCursor(stream, x, y, done),
    getWindowSize: () => [80, 24],
    getColorDepth: () => 1,
    hasColors: () => false,
  });
}
