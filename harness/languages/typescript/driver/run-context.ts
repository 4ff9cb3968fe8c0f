import type { EventEmitter } from "node:events";
import type { Writable } from "node:stream";
import type { Script } from "node:vm";
import type { Run } from "../../../model/run.ts";
import type { ImportKind } from "../libraries/resolve.ts";
import type { Module, Scope } from "../program.ts";
import type { Clock } from "./clock.ts";
import type { Code } from "./code.ts";
import type { Dice } from "./dice.ts";
import type { Keyboard } from "./keyboard.ts";
import type { Recorder } from "./recorder.ts";
import type { Stdin } from "./stdin.ts";
import type { Timers } from "./timers.ts";
import type { WorkingFolder } from "./working-folder.ts";

/**
 * Everything that the student's code can see during one run. The loader, the globals and `process` both belong to it
 * and use it, so they are described here by interfaces, which keeps the imports free of cycles.
 */
export interface RunContext {
  readonly run: Run;
  readonly code: Code;
  readonly recorder: Recorder;
  readonly clock: Clock;
  readonly timers: Timers;
  readonly dice: Dice;
  readonly keyboard: Keyboard;
  readonly stdin: Stdin;
  readonly vmContext: GlobalScope;
  readonly loader: ModuleLoader;
  readonly packages: PackageLoader;
  readonly console: Console;
  readonly process: VirtualProcess;
  /** Undefined until the code has used `process`. */
  readonly processIfUsed: VirtualProcess | undefined;
  readonly folder: WorkingFolder;
}

/** Takes a file's scope, and returns the function that runs the file. */
export type ModuleFactory = (scope: Scope) => () => Promise<void> | undefined;

export interface GlobalScope {
  readonly global: typeof globalThis;
  factoryOf(module: Module): ModuleFactory;
  evaluate(script: Script): unknown;
}

export interface PackageLoader {
  /** Whether this import is of one of the lab's npm packages. */
  has(specifier: string): boolean;
  load(specifier: string, kind: ImportKind): unknown;
  /** What the listed packages export under this name, or the package of this name. */
  exported(name: string): unknown;
}

export interface ModuleLoader {
  loadMain(name: string): Promise<void>;
  load(module: Module): Promise<void>;
  exportsOf(module: Module): unknown;
  require(specifier: string): unknown;
}

export type VirtualProcess = EventEmitter & { exitCode?: unknown; argv: string[]; stdout: Writable; stderr: Writable };
