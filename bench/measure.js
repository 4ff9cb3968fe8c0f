import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { execaNode } from "execa";

export async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The measures take turns, so that a slow spell of the machine falls on all alike. */
export async function mediansOf(times, ...measures) {
  const values = measures.map(() => []);
  for (let time = 0; time < times; time++) {
    for (const [index, measure] of measures.entries()) values[index].push(await measure(time));
  }
  return values.map((all) => all.sort((a, b) => a - b)[times >> 1]);
}

/** Runs the command, and returns its time and the peak of its processes' resident memory taken together. */
export async function labgrade(...args) {
  let megabytes = 0;
  const seconds = await secondsOf(async () => {
    const run = execaNode("dist/labgrade.js", [...args, "--isolation", "full"], { reject: false, maxBuffer: 1e9 });
    const timer = setInterval(() => {
      megabytes = Math.max(megabytes, residentMb(run.pid));
    }, 200);
    const { exitCode, stderr } = await run;
    clearInterval(timer);
    if (exitCode !== 0) throw new Error(`labgrade ${args.join(" ")} exited ${exitCode}\n${stderr}`);
  });
  return { seconds, megabytes };
}

/** Starts `check --watch`. `save` adds a comment to a file, and returns the time until the next result. */
export async function watching(...args) {
  const run = execaNode("dist/labgrade.js", ["check", ...args, "--watch", "--isolation", "full"], { reject: false });
  const lines = run[Symbol.asyncIterator]();
  const result = async () => {
    while (!(await lines.next()).value.startsWith("Waiting"));
  };
  await result();
  return {
    async save(file) {
      // A save may come at any moment between two polls.
      await setTimeout(300 * Math.random());
      appendFileSync(file, "// Saved.\n");
      return secondsOf(result);
    },
    stop: () => run.kill(),
  };
}

function residentMb(pid) {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "latin1").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + residentMb(child), own);
  } catch {
    return 0;
  }
}
