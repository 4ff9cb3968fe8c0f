import type { SuiteTask } from "../../../../model/suite.ts";
import type { Host } from "../../framework/host.ts";
import type { Module } from "../../program.ts";
import { runEventLoop } from "../event-loop.ts";
import type { RunContext } from "../run-context.ts";
import { crash, haltIfFatal, NEVER_RESOLVED } from "../thrown.ts";
import { failureOf, suiteThrownOf } from "./failure.ts";
import { openFramework } from "./framework.ts";
import type { SuiteLoader } from "./suite-loader.ts";
import { Timeouts } from "./timeouts.ts";

const FOR_VITEST = /require\(["']vitest["']\)|\bvi\.\w+\(/;
const PLAIN_TYPES = new Map<unknown, string>(
  [Object, Array, Map, Set, Date, RegExp, Uint8Array].map((type) => [type.prototype, type.name]),
);

export async function runSuite(context: RunContext, loader: SuiteLoader, task: SuiteTask): Promise<void> {
  const { recorder, code, timers, clock, stdin } = context;
  const suite = code.modules.find(({ name }) => name === task.suite);
  if (suite === undefined) throw new Error(`The build has no suite ${task.suite}.`);
  const timeouts = new Timeouts();
  const framework = openFramework(context, hostOf(context, loader, suite), timeouts);
  loader.framework = framework.exports;

  let isDone = false;
  framework
    .run(task)
    .catch((error: unknown) => recorder.end({ kind: "crashed", thrown: suiteThrownOf(context, error) }))
    .catch((error: unknown) => crash(context, error))
    .finally(() => {
      isDone = true;
    });
  const nextWait = (): number =>
    stdin.inputWait() === undefined && timers.keepAlive() ? Math.max(0, timers.nextDue() - clock.elapsed) : 0;
  for (;;) {
    await runEventLoop(context, () => isDone || !timeouts.allow(nextWait()));
    if (isDone || recorder.isOver) return;
    if (!timeouts.fireNext()) recorder.halt({ kind: "crashed", thrown: NEVER_RESOLVED });
  }
}

function hostOf(context: RunContext, loader: SuiteLoader, suite: Module): Host {
  const { recorder, timers } = context;
  const { global } = context.vmContext;
  return {
    isJest: !FOR_VITEST.test(suite.code),
    global,
    modules: loader.modulesFor(suite),
    importSuite: () => loader.load(suite),
    endCollection: () => loader.endCollection(),
    isOver: () => recorder.isOver,
    report: (result) => recorder.logTest(result),
    failureOf: (error) => failureOf(context, suite, error),
    haltIfFatal: (error) => haltIfFatal(context, error),
    unsupported: (what) => recorder.halt({ kind: "unsupported", what }),
    adopt(value) {
      if (typeof value !== "object" || value === null) return;
      const type = PLAIN_TYPES.get(Object.getPrototypeOf(value));
      if (type !== undefined) Reflect.setPrototypeOf(value, Reflect.get(global, type).prototype);
    },
    sleep: (milliseconds) => timers.sleep(milliseconds),
  };
}
