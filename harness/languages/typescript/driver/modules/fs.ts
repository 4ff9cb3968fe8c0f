import type fs from "node:fs";
import { pathOf } from "../code.ts";
import type { World } from "../world.ts";
import { copyOf, real } from "./real.ts";

type Routine = (...args: unknown[]) => unknown;
/** What a function does when its first argument is the terminal. */
type OnTerminal = (descriptor: number, ...args: never[]) => unknown;

const DESCRIPTORS = new Map<unknown, number>([
  ...[0, "/dev/stdin", "/dev/fd/0", "/dev/tty", "CON", "CONIN$"].map((name) => [name, 0] as const),
  ...[1, "/dev/stdout", "/dev/fd/1"].map((name) => [name, 1] as const),
  ...[2, "/dev/stderr", "/dev/fd/2"].map((name) => [name, 2] as const),
]);

/** Node's own `fs` in the scratch folder, with the standard descriptors led to the run's input and output. */
export function createFs(world: World): object {
  const node = real<typeof fs>("fs");
  const terminal = terminalOf(world);
  const route = (original: unknown, onTerminal: OnTerminal): Routine => {
    return (file, ...args) => {
      const descriptor = DESCRIPTORS.get(file) ?? DESCRIPTORS.get(Object(args[0]).fd);
      if (descriptor !== undefined) return Reflect.apply(onTerminal, undefined, [descriptor, ...args]);
      return Reflect.apply(original as Routine, undefined, [file, ...args]);
    };
  };
  world.touchedDisk = true;

  const replaced: Record<string, unknown> = {
    createReadStream: route(node.createReadStream, () => world.stdin.stream),
    createWriteStream: route(node.createWriteStream, (descriptor) => outputOf(world, descriptor)),
    // A main guard may ask for the real path of a file that exists only in memory.
    realpathSync: (file: string) => (isSource(world, file) ? file : node.realpathSync(file)),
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
  return copyOf("fs", { ...replaced, promises: copyOf("fs/promises", Object.fromEntries(promises)) });
}

function terminalOf(world: World): Record<string, OnTerminal> {
  const write = (descriptor: number, data: string | Uint8Array, offset?: unknown, length?: unknown): number => {
    const start = typeof offset === "number" ? offset : 0;
    const chunk =
      typeof data === "string" ? data : data.subarray(start, typeof length === "number" ? start + length : undefined);
    outputOf(world, descriptor).write(chunk);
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
      return limit === 0 ? 0 : world.keyboard.read(limit).copy(target);
    },
    readFile: (_descriptor, options?: BufferEncoding | { encoding?: BufferEncoding }) => {
      const encoding = typeof options === "string" ? options : options?.encoding;
      const bytes = world.keyboard.readAll();
      return encoding ? bytes.toString(encoding) : bytes;
    },
    write,
    writeFile: write,
    appendFile: write,
  };
}

function outputOf(world: World, descriptor: number): NodeJS.WritableStream {
  return descriptor === 2 ? world.process.stderr : world.process.stdout;
}

function isSource({ code }: World, file: string): boolean {
  return file === pathOf("labgrade") || code.modules.some(({ name }) => file === pathOf(name));
}
