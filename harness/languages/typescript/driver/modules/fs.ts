import type fs from "node:fs";
import { pathOf } from "../code.ts";
import type { RunContext } from "../run-context.ts";
import { shared, spoilSharedState } from "../shared-state.ts";
import { copyOf, loadBuiltin } from "./builtin.ts";

type Routine = (...args: unknown[]) => unknown;
/** What a function does when its first argument is the terminal. */
type OnTerminal = (descriptor: number, ...args: never[]) => unknown;

const DESCRIPTORS = new Map<unknown, number>([
  ...[0, "/dev/stdin", "/dev/fd/0", "/dev/tty", "CON", "CONIN$"].map((name) => [name, 0] as const),
  ...[1, "/dev/stdout", "/dev/fd/1"].map((name) => [name, 1] as const),
  ...[2, "/dev/stderr", "/dev/fd/2"].map((name) => [name, 2] as const),
]);

/** Node's own `fs` in the scratch folder, with the standard descriptors redirected to the run's input and output. */
export function createFs(context: RunContext): object {
  const node = loadBuiltin<typeof fs>("fs");
  const terminal = terminalOf(context);
  const route = (original: unknown, onTerminal: OnTerminal): Routine => {
    const routed: Routine = (file, ...args) => {
      const descriptor = DESCRIPTORS.get(file) ?? DESCRIPTORS.get(Object(args[0]).fd);
      if (descriptor !== undefined) return Reflect.apply(onTerminal, undefined, [descriptor, ...args]);
      return Reflect.apply(original as Routine, undefined, [file, ...args]);
    };
    // These symbols tell `util.promisify` how to name the results of `read` and `write`.
    for (const key of Object.getOwnPropertySymbols(original))
      Reflect.set(routed, key, Reflect.get(Object(original), key));
    return routed;
  };
  context.folder.isTouched = true;
  // Their classes are reached through what `fs` returns, as well as by name.
  shared(node.ReadStream);
  shared(node.WriteStream);
  loadBuiltin("stream");

  const replaced: Record<string, unknown> = {
    createReadStream: route(node.createReadStream, () => context.stdin.stream),
    createWriteStream: route(node.createWriteStream, (descriptor) => outputOf(context, descriptor)),
    // Code that tests whether it is the main file may ask for the real path of a file that exists only in memory.
    realpathSync: (file: string) => (isSource(context, file) ? file : node.realpathSync(file)),
  };
  for (const [name, onTerminal] of Object.entries(terminal)) {
    replaced[`${name}Sync`] = route(Reflect.get(node, `${name}Sync`), onTerminal);
    replaced[name] = route(Reflect.get(node, name), (descriptor, ...args) => {
      const result = onTerminal(descriptor, ...args.slice(0, -1));
      process.nextTick(args.at(-1) ?? (() => {}), null, result, args[0]);
    });
  }
  const promises = (["readFile", "writeFile", "appendFile"] as const).map((name) => [
    name,
    route(node.promises[name], async (...args) => (terminal[name] as OnTerminal)(...args)),
  ]);
  const open = async (...args: Parameters<typeof node.promises.open>): Promise<unknown> => {
    const handle = await node.promises.open(...args);
    shared(Object.getPrototypeOf(handle));
    return handle;
  };
  // A watcher could call this run's code during a later run.
  const spoiling =
    (watcher: (...args: never[]) => unknown) =>
    (...args: unknown[]): unknown => {
      spoilSharedState();
      return Reflect.apply(watcher, undefined, args);
    };
  return copyOf("fs", {
    ...replaced,
    watch: spoiling(node.watch),
    watchFile: spoiling(node.watchFile),
    promises: copyOf("fs/promises", { ...Object.fromEntries(promises), open, watch: spoiling(node.promises.watch) }),
  });
}

function terminalOf(context: RunContext): Record<string, OnTerminal> {
  const write = (descriptor: number, data: string | Uint8Array, offset?: unknown, length?: unknown): number => {
    const start = typeof offset === "number" ? offset : 0;
    const chunk =
      typeof data === "string" ? data : data.subarray(start, typeof length === "number" ? start + length : undefined);
    outputOf(context, descriptor).write(chunk);
    return Buffer.byteLength(chunk);
  };
  return {
    open: (descriptor) => descriptor,
    close: () => {},
    fsync: () => {},
    read: (_descriptor, buffer: Uint8Array, place?: number | fs.ReadSyncOptions | null, size?: number) => {
      const { offset, length } = typeof place === "object" && place !== null ? place : { offset: place, length: size };
      const target = new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength).subarray(offset ?? 0);
      const limit = Math.min(length ?? Infinity, target.length);
      return limit === 0 ? 0 : context.keyboard.read(limit).copy(target);
    },
    readFile: (_descriptor, options?: BufferEncoding | { encoding?: BufferEncoding }) => {
      const encoding = typeof options === "string" ? options : options?.encoding;
      const bytes = context.keyboard.readAll();
      return encoding ? bytes.toString(encoding) : bytes;
    },
    write,
    writeFile: write,
    appendFile: write,
  };
}

function outputOf(context: RunContext, descriptor: number): NodeJS.WritableStream {
  return descriptor === 2 ? context.process.stderr : context.process.stdout;
}

function isSource({ code }: RunContext, file: string): boolean {
  return file === pathOf("labgrade") || code.modules.some(({ name }) => file === pathOf(name));
}
