import { readdirSync, rmSync } from "node:fs";
import type { Run } from "../../../model/run.ts";
import { type Code, FOLDER, pathOf } from "./code.ts";
import { runLoop, settle } from "./loop.ts";
import { exitOf } from "./process.ts";
import type { Recorder } from "./recorder.ts";
import { takeSteps } from "./steps.ts";
import { crash } from "./thrown.ts";
import { World } from "./world.ts";

let current: World | undefined;

process.on("uncaughtException", (error) => current && crash(current, error));
process.on("unhandledRejection", (error) => current && crash(current, error, "unhandledRejection"));

/** Carries out a run in a world of its own, and leaves nothing of it behind. */
export async function perform(run: Run, code: Code, recorder: Recorder): Promise<void> {
  const world = new World(run, code, recorder);
  current = world;
  let isIdle = false;
  try {
    if (run.task.kind === "calls") await takeSteps(world, run.task.actions);
    else await runProgram(world, run.task.name);
    isIdle = run.task.kind === "calls" && !recorder.isOver;
  } catch (error) {
    crash(world, error);
  }
  recorder.end({ kind: "finished" });
  if (recorder.needsRestart) return;
  // What is still unwinding must not be blamed on the next run.
  if (!isIdle) await settle();
  if (world.touchedDisk) for (const name of readdirSync(FOLDER)) rmSync(pathOf(name), { recursive: true });
}

async function runProgram(world: World, name: string): Promise<void> {
  world.loader.loadMain(name).catch((error: unknown) => crash(world, error));
  await runLoop(world);
  const virtual = world.processIfUsed;
  if (virtual === undefined || world.recorder.isOver) return;
  if (virtual.emit("beforeExit", 0)) await runLoop(world);
  const code = exitOf(virtual);
  if (code !== 0) world.recorder.end({ kind: "exited", code });
}
