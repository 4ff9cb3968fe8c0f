import type { Run } from "../../../model/run.ts";
import type { Code } from "./code.ts";
import { runEventLoop, waitUntilIdle } from "./event-loop.ts";
import { LiveRunContext } from "./live-run-context.ts";
import { exitOf } from "./process.ts";
import type { Recorder } from "./recorder.ts";
import type { RunContext } from "./run-context.ts";
import { runSteps } from "./steps.ts";
import { runSuite } from "./suite/run-suite.ts";
import type { SuiteLoader } from "./suite/suite-loader.ts";
import { crash } from "./thrown.ts";
import type { WorkingFolder } from "./working-folder.ts";

let current: RunContext | undefined;

process.on("uncaughtException", (error) => current && crash(current, error));
process.on("unhandledRejection", (error) => current && crash(current, error, "unhandledRejection"));

/** Executes one run in a new context, and cleans up after it. */
export async function execute(run: Run, code: Code, recorder: Recorder, folder: WorkingFolder): Promise<void> {
  const context = new LiveRunContext(run, code, recorder, folder);
  current = context;
  let isIdle = false;
  try {
    if (run.task.kind === "calls") await runSteps(context, run.task.actions);
    else if (run.task.kind === "program") await runProgram(context, run.task.name);
    else await runSuite(context, context.loader as SuiteLoader, run.task);
    isIdle = run.task.kind !== "program" && !recorder.isOver;
  } catch (error) {
    crash(context, error);
  }
  recorder.end({ kind: "finished" });
  if (recorder.needsRestart) return;
  // Pending callbacks must finish here, or their errors would be blamed on the next run.
  if (!isIdle) await waitUntilIdle();
}

async function runProgram(context: RunContext, name: string): Promise<void> {
  context.loader.loadMain(name).catch((error: unknown) => crash(context, error));
  await runEventLoop(context);
  const virtual = context.processIfUsed;
  if (virtual === undefined || context.recorder.isOver) return;
  if (virtual.emit("beforeExit", 0)) await runEventLoop(context);
  const code = exitOf(virtual);
  if (code !== 0) context.recorder.end({ kind: "exited", code });
}
