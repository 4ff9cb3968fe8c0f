import { randomUUID } from "node:crypto";
import { HarnessError } from "../model/errors.ts";
import { type DriverRequest, ENTRY_MARK, READY } from "../model/protocol.ts";
import type { Ending, Limits, Observation, Run } from "../model/run.ts";
import { Child, type ChildFailure, describeFailure, isOutOfMemory, type Launch } from "./child.ts";
import { FolderReport } from "./folder-report.ts";
import type { Isolation } from "./isolation.ts";
import { parseResponse } from "./response.ts";

export interface DriverOptions {
  launch: () => Promise<Launch>;
  isolation: Isolation;
  /** A `Build.program`, which need not be ready when the driver starts. */
  program: () => Promise<string>;
  limits: Limits;
  /** More time for a process's first run, if that is a suite's. */
  setUpSeconds?: number;
  /** `false` gives every run a process of its own, which tests compare the usual reuse with. */
  shortcuts?: boolean;
}

/** What came of one request. Runs are left over where the driver broke or had to restart. */
export interface Batch {
  completed: Observation[];
  /** The run after those, if it passed a limit or killed the process. */
  broken?: Broken;
}

export interface Broken {
  observation: Observation;
  /** Whether it was the first run of its process, so that no other run can be to blame. */
  isFirst: boolean;
  /** Whether its trace stopped before it did, so that the step at fault is not known. */
  isTraceCut: boolean;
  /** Whether it was stopped by the clock, which a busy machine can cause. */
  byClock: boolean;
  /** Whether it was stopped before it had its full time, so that it says nothing about the code. */
  isCutShort: boolean;
}

const START_SECONDS = 60;

const EMPTY: Observation = {
  replies: [{ text: "", drawn: 0 }],
  outcomes: [],
  errorOutput: "",
  draws: [],
  ending: { kind: "finished" },
};

/** The connection to one submission's driver process, which starts again when it is next needed. It never retries. */
export class Driver {
  readonly #options: DriverOptions;
  #child: Promise<Child> | undefined;
  #isUsed = false;

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  /** Starts the process early. A failure is reported by the first request. */
  prepare(): void {
    this.#running().catch(() => {});
  }

  /**
   * Sends runs that share a task. The first run of a process is traced, with up to `traceCharacters`, and always has
   * its full time. The others have `laterSeconds` at most.
   */
  async send(task: Run["task"], runs: Run[], traceCharacters: number, laterSeconds = Infinity): Promise<Batch> {
    const { limits, setUpSeconds = 0, shortcuts = true } = this.#options;
    const firstSeconds = limits.seconds + ("suite" in task ? setUpSeconds : 0);
    const sent = shortcuts ? runs : runs.slice(0, 1);
    const request: DriverRequest = {
      token: randomUUID(),
      task,
      runs: sent.map(({ task: _, ...rest }) => rest),
      outputBytes: limits.outputKb * 1024,
      traceCharacters: this.#isUsed ? 0 : traceCharacters,
      alone: !shortcuts,
    };
    const child = await this.#running();
    child.send(JSON.stringify(request));

    const completed: Observation[] = [];
    for (const run of sent) {
      const isFirst = !this.#isUsed;
      this.#isUsed = true;
      const seconds = isFirst ? firstSeconds : Math.min(limits.seconds, laterSeconds);
      const { observation, needsRestart, traced, failure } = await receiveRun(child, run, request.token, seconds);
      const broke = observation.ending.kind === "overLimit" || observation.ending.kind === "died";
      if (broke || needsRestart || !shortcuts) await this.stop();
      if (broke) {
        const isTraceCut = failure !== undefined && traced >= traceCharacters;
        const byClock = failure?.kind === "time" && failure.byClock;
        const isCutShort = failure?.kind === "time" && seconds < limits.seconds;
        return { completed, broken: { observation, isFirst, isTraceCut, byClock, isCutShort } };
      }
      completed.push(observation);
      if (needsRestart) break;
    }
    return { completed };
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    this.#isUsed = false;
    await (await child?.catch(() => undefined))?.stop();
  }

  #running(): Promise<Child> {
    this.#child ??= this.#start();
    return this.#child;
  }

  async #start(): Promise<Child> {
    const { launch, isolation, program } = this.#options;
    for (let attempt = 1; ; attempt++) {
      const child = new Child(await launch(), isolation);
      const failure = await child.receive(START_SECONDS, (line) => line.trim() === READY);
      if (failure === undefined) {
        // If the build failed, nothing will be run, and the driver is stopped like any other.
        await program().then(
          (code) => child.send(code),
          () => {},
        );
        return child;
      }
      if (attempt === 2)
        throw new HarnessError(`Not graded, because the driver did not start: ${describeFailure(failure)}`);
    }
  }
}

interface Received {
  observation: Observation;
  needsRestart: boolean;
  /** How many characters of responses came. */
  traced: number;
  failure?: ChildFailure;
}

async function receiveRun(child: Child, run: Run, token: string, seconds: number): Promise<Received> {
  const received: Received = { observation: EMPTY, needsRestart: false, traced: 0 };
  const report = new FolderReport();
  const failure = await child.receive(seconds, (line) => {
    if (!line.startsWith(token)) return false;
    const json = line.slice(token.length);
    if (json.startsWith(ENTRY_MARK)) {
      report.add(json.slice(ENTRY_MARK.length));
      return report.isTooLarge;
    }
    const response = parseResponse(json, run);
    received.traced += json.length;
    received.observation = response?.observation ?? received.observation;
    received.needsRestart = response?.needsRestart === true;
    return response?.final === true;
  });
  let { ending } = received.observation;
  if (report.isTooLarge) ending = { kind: "overLimit", limit: "disk" };
  // An interim response may have named the limit that the run was heading for.
  else if (failure !== undefined && ending.kind !== "overLimit") ending = endingOf(failure);
  const observation = { ...received.observation, ending, ...(run.report && { files: report.entries }) };
  return { ...received, observation, failure };
}

function endingOf(failure: ChildFailure): Ending {
  if (failure.kind !== "exit") return { kind: "overLimit", limit: failure.kind === "time" ? "time" : "output" };
  if (isOutOfMemory(failure)) return { kind: "overLimit", limit: "memory" };
  // Bubblewrap reports a signal as 128 plus its number.
  if (failure.signal === "SIGXFSZ" || failure.exitCode === 153) return { kind: "overLimit", limit: "disk" };
  return { kind: "died", detail: failure.signal ?? `exit code ${failure.exitCode}` };
}
