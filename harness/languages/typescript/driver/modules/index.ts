import { isBuiltin } from "node:module";
import { parseArgs } from "node:util";
import type { RunContext } from "../run-context.ts";
import { copyOf } from "./builtin.ts";
import { createChildProcess } from "./child-process.ts";
import { createCrypto } from "./crypto.ts";
import { createFs } from "./fs.ts";
import { createPromptSync, createReadlineSync } from "./prompts.ts";
import { createReadline } from "./readline.ts";
import { createPerfHooks, createTimerPromises } from "./time.ts";

const VIRTUAL = new Map<string, (context: RunContext) => unknown>([
  ["child_process", createChildProcess],
  ["console", (context) => context.console],
  ["crypto", createCrypto],
  ["fs", createFs],
  ["fs/promises", ({ loader }) => Reflect.get(loader.require("fs") as object, "promises")],
  ["module", ({ loader }) => ({ createRequire: () => loader.require })],
  ["perf_hooks", createPerfHooks],
  ["process", (context) => context.process],
  ["prompt-sync", createPromptSync],
  ["readline", (context) => createReadline("readline", context)],
  ["readline/promises", (context) => createReadline("readline/promises", context)],
  ["readline-sync", createReadlineSync],
  ["timers", ({ timers, loader }) => ({ ...timers.functions, promises: loader.require("timers/promises") })],
  ["timers/promises", createTimerPromises],
  ["tty", createTty],
  ["util", createUtil],
]);

/** These modules of Node's use no terminal, clock, randomness or outside resource, so the real ones are given. */
const REAL = /^(assert|buffer|events|os|path|querystring|stream|string_decoder|url|util|zlib)(\/|$)/;

export function isSupported(name: string): boolean {
  return VIRTUAL.has(name) || REAL.test(name);
}

/** Creates a built-in module or an npm package, as the run sees it. */
export function createModule(name: string, context: RunContext): unknown {
  const create = VIRTUAL.get(name);
  if (create !== undefined) return create(context);
  if (REAL.test(name) && isBuiltin(name)) return copyOf(name);
  const what = isBuiltin(`node:${name}`) ? `the module node:${name}` : `the package ${name}`;
  return context.recorder.halt({ kind: "unsupported", what });
}

function createTty({ stdin, process }: RunContext): object {
  // A proxy lets `new` return the run's own stream.
  const constructorReturning = (stream: object): unknown => new Proxy(Object, { construct: () => stream });
  return {
    isatty: () => false,
    ReadStream: constructorReturning(stdin.stream),
    WriteStream: constructorReturning(process.stdout),
  };
}

function createUtil(context: RunContext): object {
  return copyOf("util", {
    parseArgs: (config?: object) => parseArgs({ args: context.process.argv.slice(2), ...config }),
  });
}
