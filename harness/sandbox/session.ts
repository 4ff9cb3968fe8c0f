import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { HarnessError } from "../model/errors.ts";
import { type DriverRequest, READY } from "../model/protocol.ts";
import type { Ending, Limits, Observation, Run } from "../model/run.ts";
import { Child, type ChildFailure, describeFailure, type Launch } from "./child.ts";
import type { Isolation } from "./isolation.ts";
import { parseResponse } from "./response.ts";

export interface SessionOptions {
  launch: () => Promise<Launch>;
  isolation: Isolation;
  /** A `Build.program`, which need not be ready when the driver starts. */
  program: () => Promise<string>;
  limits: Limits;
}

const START_SECONDS = 60;
/** After this many confirmed timeouts, a run gets one try and a share of the limit, to bound what a hang costs. */
const PATIENT_TIMEOUTS = 3;
const IMPATIENT_SHARE = 0.25;

/** One submission's driver, which is replaced whenever a run breaks it. Calls must not overlap. */
export class Session {
  readonly #options: SessionOptions;
  #child: Promise<Child> | undefined;
  #timeouts = 0;

  constructor(options: SessionOptions) {
    this.#options = options;
  }

  /** How many runs were stopped early, and without a second try. */
  get unconfirmedTimeouts(): number {
    return Math.max(0, this.#timeouts - PATIENT_TIMEOUTS);
  }

  /** Starts the driver ahead of the first run, which is the one to hear of any failure. */
  prepare(): void {
    this.#driver().catch(() => {});
  }

  /** A `Runner`. */
  readonly run = async (runs: Run[]): Promise<Observation[]> => {
    const observations: Observation[] = [];
    for (let next = runs[0]; next !== undefined; next = runs[observations.length]) {
      const impatient = this.#timeouts >= PATIENT_TIMEOUTS;
      const { task } = next;
      const left = runs.slice(observations.length);
      const end = left.findIndex((run) => !isDeepStrictEqual(run.task, task));
      let last = await this.#attempt(task, end === -1 ? left : left.slice(0, end), impatient, observations);
      if (last === undefined) continue;
      // An earlier run's leftovers or a busy machine may be to blame, so it is tried alone, in a new process.
      if (!(impatient && isTimeout(last)) && !isCertain(last)) {
        last = await this.#attempt(task, runs.slice(observations.length, observations.length + 1), true, observations);
        if (last === undefined) continue;
      }
      if (isTimeout(last)) this.#timeouts += 1;
      return [...observations, last];
    }
    return observations;
  };

  async close(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    await (await child?.catch(() => undefined))?.stop();
  }

  /** Adds to `observations` until the runs or the driver are used up. Returns the one that broke it, if any. */
  async #attempt(
    task: Run["task"],
    runs: Run[],
    trace: boolean,
    observations: Observation[],
  ): Promise<Observation | undefined> {
    const { limits } = this.#options;
    const seconds = limits.seconds * (this.#timeouts >= PATIENT_TIMEOUTS ? IMPATIENT_SHARE : 1);
    const request: DriverRequest = {
      token: randomUUID(),
      task,
      runs: runs.map(({ task: _, ...rest }) => rest),
      outputBytes: limits.outputKb * 1024,
      trace,
    };
    const child = await this.#driver();
    child.send(JSON.stringify(request));

    for (const run of runs) {
      let observation = NOTHING;
      let needsRestart = false;
      const failure = await child.receive(seconds, (line) => {
        const answer = line.startsWith(request.token)
          ? parseResponse(line.slice(request.token.length), run)
          : undefined;
        observation = answer?.observation ?? observation;
        needsRestart = answer?.needsRestart === true;
        return answer?.final === true;
      });
      // An interim answer may have named the limit that the run was heading for.
      if (failure !== undefined && observation.ending.kind !== "overLimit")
        observation = { ...observation, ending: endingOf(failure) };
      const broke = observation.ending.kind === "overLimit" || observation.ending.kind === "died";
      if (broke || needsRestart) await this.close();
      if (broke) return observation;
      observations.push(observation);
      if (needsRestart) break;
    }
    return undefined;
  }

  #driver(): Promise<Child> {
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

const NOTHING: Observation = {
  replies: [{ text: "", drawn: 0 }],
  outcomes: [],
  errorOutput: "",
  draws: [],
  ending: { kind: "finished" },
};

function isTimeout({ ending }: Observation): boolean {
  return ending.kind === "overLimit" && ending.limit === "time";
}

/** Whether the run alone can be the cause. */
function isCertain({ ending }: Observation): boolean {
  return ending.kind === "overLimit" && (ending.limit === "output" || ending.limit === "stack");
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
