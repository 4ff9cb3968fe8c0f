import { randomUUID } from "node:crypto";
import { HarnessError } from "../model/errors.ts";
import { type DriverRequest, READY } from "../model/protocol.ts";
import type { Ending, Limits, Observation, Run } from "../model/run.ts";
import { Child, type ChildFailure, describeFailure, type Launch } from "./child.ts";
import type { Isolation } from "./isolation.ts";
import { parseResponse } from "./response.ts";

export interface DriverOptions {
  launch: () => Promise<Launch>;
  isolation: Isolation;
  /** A `Build.program`, which need not be ready when the driver starts. */
  program: () => Promise<string>;
  limits: Limits;
}

/** What came of one request. Runs are left over where the driver broke or had to restart. */
export interface Batch {
  completed: Observation[];
  /** The run after those, if it passed a limit or killed the process. */
  broken?: Observation;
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

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  /** Starts the process early. A failure is reported by the first request. */
  prepare(): void {
    this.#running().catch(() => {});
  }

  /** Sends runs that share a task. Each gets `seconds` of CPU time. */
  async send(task: Run["task"], runs: Run[], { seconds, trace }: { seconds: number; trace: boolean }): Promise<Batch> {
    const request: DriverRequest = {
      token: randomUUID(),
      task,
      runs: runs.map(({ task: _, ...rest }) => rest),
      outputBytes: this.#options.limits.outputKb * 1024,
      trace,
    };
    const child = await this.#running();
    child.send(JSON.stringify(request));

    const completed: Observation[] = [];
    for (const run of runs) {
      let observation = EMPTY;
      let needsRestart = false;
      const failure = await child.receive(seconds, (line) => {
        if (!line.startsWith(request.token)) return false;
        const response = parseResponse(line.slice(request.token.length), run);
        observation = response?.observation ?? observation;
        needsRestart = response?.needsRestart === true;
        return response?.final === true;
      });
      // An interim response may have named the limit that the run was heading for.
      if (failure !== undefined && observation.ending.kind !== "overLimit")
        observation = { ...observation, ending: endingOf(failure) };
      const broke = observation.ending.kind === "overLimit" || observation.ending.kind === "died";
      if (broke || needsRestart) await this.stop();
      if (broke) return { completed, broken: observation };
      completed.push(observation);
      if (needsRestart) break;
    }
    return { completed };
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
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

function endingOf(failure: ChildFailure): Ending {
  if (failure.kind !== "exit") return { kind: "overLimit", limit: failure.kind === "time" ? "time" : "output" };
  if (
    /out of memory|OutOfMemory|bad_alloc|allocation failed|insufficient memory|invalid size error/i.test(failure.stderr)
  ) {
    return { kind: "overLimit", limit: "memory" };
  }
  // Bubblewrap reports a signal as 128 plus its number.
  if (failure.signal === "SIGXFSZ" || failure.exitCode === 153) return { kind: "overLimit", limit: "disk" };
  return { kind: "died", detail: failure.signal ?? `exit code ${failure.exitCode}` };
}
