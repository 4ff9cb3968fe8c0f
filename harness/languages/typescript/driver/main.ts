import { readdirSync } from "node:fs";
import { type DriverRequest, READY } from "../../../model/protocol.ts";
import { readLines, writeLine } from "../pipe.ts";
import type { Module } from "../program.ts";
import { Code, FOLDER } from "./code.ts";
import { execute } from "./execute.ts";
import { Recorder } from "./recorder.ts";

// This is enough to reach the student's frame from deep inside one of Node's modules.
Error.stackTraceLimit = 30;

async function serve(): Promise<void> {
  // The driver empties this folder between runs, so it refuses one that already holds someone's files.
  if (readdirSync(FOLDER).length > 0) throw new Error(`The scratch folder ${FOLDER} is not empty.`);
  writeLine(READY);
  const lines = readLines();
  const code = new Code(JSON.parse(lines.next().value ?? "[]") as Module[]);
  for (const line of lines) {
    const request = JSON.parse(line) as DriverRequest;
    for (const run of request.runs) {
      const recorder = new Recorder(request);
      await execute({ ...run, task: request.task }, code, recorder);
      if (recorder.needsRestart) process.exit();
    }
  }
}

serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
