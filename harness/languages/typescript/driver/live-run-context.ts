import type { Run } from "../../../model/run.ts";
import { Clock } from "./clock.ts";
import type { Code } from "./code.ts";
import { createConsole } from "./console.ts";
import { Dice } from "./dice.ts";
import { Keyboard } from "./keyboard.ts";
import { Loader } from "./loader.ts";
import { Packages } from "./packages.ts";
import { createProcess } from "./process.ts";
import type { Recorder } from "./recorder.ts";
import type { RunContext, VirtualProcess } from "./run-context.ts";
import { Stdin } from "./stdin.ts";
import { SuiteLoader } from "./suite/suite-loader.ts";
import { Timers } from "./timers.ts";
import { VmContext } from "./vm-context.ts";
import type { WorkingFolder } from "./working-folder.ts";

/** Builds the parts of a `RunContext`. `process` and `console` are costly, so they are made on first use. */
export class LiveRunContext implements RunContext {
  readonly run: Run;
  readonly code: Code;
  readonly recorder: Recorder;
  readonly clock: Clock;
  readonly timers: Timers;
  readonly dice: Dice;
  readonly keyboard: Keyboard;
  readonly stdin: Stdin;
  readonly vmContext: VmContext;
  readonly loader: Loader;
  readonly packages: Packages;
  readonly folder: WorkingFolder;
  #process: VirtualProcess | undefined;
  #console: Console | undefined;

  constructor(run: Run, code: Code, recorder: Recorder, folder: WorkingFolder) {
    this.folder = folder;
    this.run = run;
    this.code = code;
    this.recorder = recorder;
    this.clock = new Clock(run.launch);
    this.timers = new Timers(this.clock);
    this.dice = new Dice(run, code, recorder);
    this.keyboard = new Keyboard(run, this.clock, recorder);
    this.stdin = new Stdin(this.keyboard);
    this.vmContext = VmContext.for(this);
    this.loader = "suite" in run.task ? new SuiteLoader(this) : new Loader(this);
    this.packages = new Packages(this);
  }

  get process(): VirtualProcess {
    this.#process ??= createProcess(this);
    return this.#process;
  }

  get processIfUsed(): VirtualProcess | undefined {
    return this.#process;
  }

  get console(): Console {
    this.#console ??= createConsole(this);
    return this.#console;
  }
}
