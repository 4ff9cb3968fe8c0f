import { readdirSync, readFileSync } from "node:fs";

const POLL_MS = 100;
// However busy the machine is, nothing waits for ever.
const MAX_WALL_FACTOR = 30;
// Where CPU time can't be read, the clock has to leave room for other work.
const CLOCK_FACTOR = 3;

/**
 * Calls `onExpiry` once a process and its descendants have used `seconds` of CPU, or slept for that long.
 * Time spent queueing for a busy processor doesn't count. Returns the function that cancels it.
 */
export function watch(pid: number, seconds: number, onExpiry: () => void): () => void {
  let first: Usage | undefined;
  let last: Usage | undefined;
  let polls = 0;
  let idlePolls = 0;
  const timer = setInterval(() => {
    // A thread that ends while it is being read spoils one poll only.
    const now = usageOf(pid) ?? last;
    first ??= now;
    polls += 1;
    if (now !== undefined && !now.runnable && now.seconds === last?.seconds) idlePolls += 1;
    last = now;
    const used = now !== undefined && first !== undefined ? now.seconds - first.seconds : 0;
    const wall = (polls * POLL_MS) / 1000 / (now === undefined ? CLOCK_FACTOR : MAX_WALL_FACTOR);
    if (Math.max(used, (idlePolls * POLL_MS) / 1000, wall) >= seconds) onExpiry();
  }, POLL_MS);
  return () => clearInterval(timer);
}

interface Usage {
  seconds: number;
  runnable: boolean;
}

function usageOf(pid: number): Usage | undefined {
  try {
    const usage = { seconds: 0, runnable: false };
    for (const process of familyOf(pid)) {
      // Own and reaped children's user and system time, in hundredths of a second.
      usage.seconds +=
        statOf(`/proc/${process}`)
          .slice(11, 15)
          .reduce((sum, ticks) => sum + Number(ticks), 0) / 100;
      usage.runnable ||= threadsOf(process).some((thread) => /[RD]/.test(statOf(thread)[0] ?? ""));
    }
    return usage;
  } catch {
    return undefined;
  }
}

function familyOf(pid: number): number[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap((child) => familyOf(Number(child)))];
}

function threadsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}`);
}

/** The fields after the name, which may itself hold spaces and brackets. */
function statOf(folder: string): string[] {
  const stat = read(`${folder}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function read(file: string): string {
  return readFileSync(file, "latin1");
}
