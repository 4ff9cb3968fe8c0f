import { READY, type Request } from "../../../model/protocol.ts";
import { readLines, writeLine } from "../pipe.ts";
import type { Module } from "../program.ts";
import { Code } from "./code.ts";
import { perform } from "./perform.ts";
import { Recorder } from "./recorder.ts";

// Enough to reach the student's frame from deep inside one of Node's modules.
Error.stackTraceLimit = 30;

async function serve(): Promise<void> {
  writeLine(READY);
  const lines = readLines();
  const code = new Code(JSON.parse(lines.next().value ?? "[]") as Module[]);
  for (const line of lines) {
    const request = JSON.parse(line) as Request;
    for (const run of request.runs) {
      const recorder = new Recorder(request);
      await perform(run, code, recorder);
      if (recorder.spent) process.exit();
    }
  }
}

serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
