import { DATA_VARIABLE, type DriverRequest, READY } from "../../../model/protocol.ts";
import { readLines, writeLine } from "../pipe.ts";
import type { Module } from "../program.ts";
import { Code, FOLDER } from "./code.ts";
import { execute } from "./execute.ts";
import { Recorder } from "./recorder.ts";
import { isSharedStateUnchanged, watchBasics } from "./shared-state.ts";
import { WorkingFolder } from "./working-folder.ts";

// This is enough to reach the student's frame from deep inside one of Node's modules.
Error.stackTraceLimit = 30;

async function serve(): Promise<void> {
  const folder = new WorkingFolder(FOLDER, process.env[DATA_VARIABLE]);
  // `os.tmpdir()` and `os.homedir()` then give the one folder that a run can write in.
  Object.assign(process.env, { TMPDIR: FOLDER, TEMP: FOLDER, HOME: FOLDER, USERPROFILE: FOLDER });
  watchBasics();
  writeLine(READY);
  const lines = readLines();
  const code = new Code(JSON.parse(lines.next().value ?? "[]") as Module[]);
  let isUsed = false;
  for (const line of lines) {
    const request = JSON.parse(line) as DriverRequest;
    for (const run of request.runs) {
      // The harness gives this run to a new driver instead.
      if (isUsed && !(isSharedStateUnchanged() && folder.restore())) process.exit();
      folder.put(run.files);
      const recorder = new Recorder(isUsed ? { ...request, traceCharacters: 0 } : request, (send) => {
        if (run.report !== undefined) folder.report(run.report, send);
      });
      isUsed = true;
      await execute({ ...run, task: request.task }, code.changedBy(run.changes), recorder, folder);
      if (recorder.needsRestart) process.exit();
    }
  }
}

serve().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
