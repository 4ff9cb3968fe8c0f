import { readdirSync, readFileSync } from "node:fs";

const POLL_MS = 100;
// However busy the machine is, nothing waits for ever.
const MAX_WALL_FACTOR = 30;
// Where CPU time can't be read, the clock has to leave room for other work.
const CLOCK_FACTOR = 3;

/**
 * Calls `onExpiry` once a process and its descendants have used `seconds` of CPU, or slept for that long.
 * Time spent queueing for a busy processor doesn't count. `byClock` says that neither was measured, and that
 * only the clock ran out. Returns the function that cancels it.
 */
export function watch(pid: number, seconds: number, onExpiry: (byClock: boolean) => void): () => void {
  let first: number | undefined;
  let last: number | undefined;
  let polls = 0;
  let idlePolls = 0;
  const timer = setInterval(() => {
    const now = unlessEnded(() => secondsOf(pid)) ?? last;
    first ??= now;
    polls += 1;
    // Reading every thread is slow, so threads are only looked at when no CPU time has been used.
    if (now !== undefined && now === last && unlessEnded(() => isRunnable(pid)) === false) idlePolls += 1;
    last = now;
    const used = now !== undefined && first !== undefined ? now - first : 0;
    const wall = (polls * POLL_MS) / 1000 / (now === undefined ? CLOCK_FACTOR : MAX_WALL_FACTOR);
    const measured = Math.max(used, (idlePolls * POLL_MS) / 1000);
    if (Math.max(measured, wall) >= seconds) onExpiry(measured < seconds);
  }, POLL_MS);
  return () => clearInterval(timer);
}

/** A thread that ends while it is being read spoils one poll only. */
function unlessEnded<Reading>(take: () => Reading): Reading | undefined {
  try {
    return take();
  } catch {
    return undefined;
  }
}

/** The user and system time of a process tree and its reaped children, which the kernel gives in hundredths. */
function secondsOf(pid: number): number {
  const ticks = processTreeOf(pid).flatMap((member) => statOf(`/proc/${member}`).slice(11, 15));
  return ticks.reduce((sum, count) => sum + Number(count), 0) / 100;
}

function isRunnable(pid: number): boolean {
  return processTreeOf(pid).some((member) => threadsOf(member).some((thread) => /[RD]/.test(statOf(thread)[0] ?? "")));
}

function processTreeOf(pid: number): number[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap((child) => processTreeOf(Number(child)))];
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
