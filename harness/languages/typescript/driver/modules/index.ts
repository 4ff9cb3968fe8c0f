import { isBuiltin } from "node:module";
import { parseArgs } from "node:util";
import type { World } from "../world.ts";
import { createChildProcess } from "./child-process.ts";
import { createCrypto } from "./crypto.ts";
import { createFs } from "./fs.ts";
import { createPromptSync, createReadlineSync } from "./prompts.ts";
import { createReadline } from "./readline.ts";
import { copyOf } from "./real.ts";
import { createPerfHooks, createTimerPromises } from "./time.ts";

const VIRTUAL = new Map<string, (world: World) => unknown>([
  ["child_process", createChildProcess],
  ["console", (world) => world.console],
  ["crypto", createCrypto],
  ["fs", createFs],
  ["fs/promises", ({ loader }) => Reflect.get(loader.require("fs") as object, "promises")],
  ["module", ({ loader }) => ({ createRequire: () => loader.require })],
  ["perf_hooks", createPerfHooks],
  ["process", (world) => world.process],
  ["prompt-sync", createPromptSync],
  ["readline", (world) => createReadline("readline", world)],
  ["readline/promises", (world) => createReadline("readline/promises", world)],
  ["readline-sync", createReadlineSync],
  ["timers", ({ timers, loader }) => ({ ...timers.functions, promises: loader.require("timers/promises") })],
  ["timers/promises", createTimerPromises],
  ["tty", createTty],
  ["util", createUtil],
]);

/** Node's modules that touch neither the terminal, the clock, the dice nor the outside. */
const REAL = /^(assert|buffer|events|os|path|querystring|stream|string_decoder|url|util|zlib)(\/|$)/;

/** A module that is not one of the student's files. */
export function createModule(name: string, world: World): unknown {
  const create = VIRTUAL.get(name);
  if (create !== undefined) return create(world);
  if (REAL.test(name) && isBuiltin(name)) return copyOf(name);
  const what = isBuiltin(`node:${name}`) ? `the module node:${name}` : `the package ${name}`;
  return world.recorder.halt({ kind: "unsupported", what });
}

function createTty({ stdin, process }: World): object {
  // Proxies, so that `new` can give back the run's own streams.
  const giving = (stream: object): unknown => new Proxy(Object, { construct: () => stream });
  return { isatty: () => false, ReadStream: giving(stdin.stream), WriteStream: giving(process.stdout) };
}

function createUtil(world: World): object {
  return copyOf("util", {
    parseArgs: (config?: object) => parseArgs({ args: world.process.argv.slice(2), ...config }),
  });
}
