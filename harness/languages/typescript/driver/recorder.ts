import { type DriverRequest, ENTRY_MARK, MAX_DRAWS_LOGGED } from "../../../model/protocol.ts";
import type { DriverResponse, Ending, FolderEntry, Observation, Reply, StepResult } from "../../../model/run.ts";
import type { TestResult } from "../../../model/suite.ts";
import { writeLine } from "../pipe.ts";

/** Thrown to unwind the student's code once its run has ended. */
const HALT = Symbol("The run has ended");
/** Code that is halted this often is swallowing the exception, and only ending the process will stop it. */
const MAX_HALTS = 1000;

type ReportFolder = (send: (entry: FolderEntry) => void) => void;

/** Records what one run does, and sends the driver's response for it. */
export class Recorder {
  /** Set when the run leaves behind something that the next run could notice. */
  needsRestart = false;
  readonly #request: DriverRequest;
  readonly #reportFolder: ReportFolder;
  readonly #replies: Reply[] = [];
  readonly #outcomes: StepResult[] = [];
  readonly #draws: Observation["draws"] = [];
  readonly #tests = new Map<string, TestResult>();
  #reply: Reply = { text: "", drawn: 0 };
  #errorOutput = "";
  #printed = "";
  #reads: number[] = [];
  #bytes = 0;
  #halts = 0;
  #ending: Ending | undefined;
  #responded = false;
  #hasReported = false;
  #traced = 0;

  constructor(request: DriverRequest, reportFolder: ReportFolder) {
    this.#reportFolder = reportFolder;
    this.#request = request;
  }

  get isOver(): boolean {
    return this.#ending !== undefined;
  }

  get drawn(): number {
    return this.#reply.drawn;
  }

  print(text: string, stream: "stdout" | "stderr" = "stdout"): void {
    this.haltIfOver();
    const remaining = this.#request.outputBytes - this.#bytes;
    const bytes = Buffer.byteLength(text);
    this.#bytes += bytes;
    const kept = bytes > remaining ? Buffer.from(text.slice(0, remaining)).toString("utf8", 0, remaining) : text;
    if (stream === "stderr") this.#errorOutput += kept;
    else {
      this.#reply.text += kept;
      this.#printed += kept;
    }
    if (bytes > remaining) this.halt({ kind: "overLimit", limit: "output" });
  }

  /** Returns what was printed since the last call. */
  takePrinted(): Pick<StepResult, "printed" | "reads"> {
    const taken = { printed: this.#printed, ...(this.#reads.length > 0 && { reads: this.#reads }) };
    this.#printed = "";
    this.#reads = [];
    return taken;
  }

  logDraw(point: number, sides: number): void {
    this.#reply.drawn += 1;
    if (this.#draws.length < MAX_DRAWS_LOGGED) this.#draws.push({ point, sides });
  }

  logLineRead(): void {
    this.#reads.push(this.#printed.length);
    this.#replies.push(this.#reply);
    this.#reply = { text: "", drawn: this.#reply.drawn };
    this.trace();
  }

  logOutcome(outcome: StepResult): void {
    this.#outcomes.push(outcome);
  }

  logTest(result: TestResult): void {
    this.#tests.set(result.id, result);
    // If a later test hangs, this shows which one it was.
    const { task } = this.#request;
    if (task.kind === "tests" && task.ids.length > 1) this.trace();
  }

  trace(): void {
    if (this.#traced < this.#request.traceCharacters && !this.isOver) this.#respond(false, { kind: "finished" });
  }

  /** Only the first ending counts. The response is sent at once, in case the code never returns control. */
  end(ending: Ending): void {
    this.#ending ??= ending;
    if (!this.#hasReported && this.#ending.kind !== "overLimit") {
      // The files count as they stand now, before any `finally` or callback that would not have run after an exit.
      this.#reportFolder((entry) => writeLine(`\n${this.#request.token}${ENTRY_MARK}${JSON.stringify(entry)}`));
      this.#hasReported = true;
    }
    // If the stack is nearly full, responding can overflow it. The next call then tries again.
    if (!this.#responded) this.#respond(true, this.#ending);
    this.#responded = true;
  }

  halt(ending: Ending): never {
    this.end(ending);
    this.#halts += 1;
    if (this.#halts > MAX_HALTS) process.exit();
    throw HALT;
  }

  haltIfOver(): void {
    if (this.#ending !== undefined) this.halt(this.#ending);
  }

  #respond(final: boolean, ending: Ending): void {
    const observation: Observation = {
      replies: [...this.#replies, this.#reply],
      outcomes: this.#outcomes,
      errorOutput: this.#errorOutput,
      draws: this.#draws,
      ending,
      ...("suite" in this.#request.task && { tests: [...this.#tests.values()] }),
    };
    const response: DriverResponse = { final, needsRestart: this.needsRestart, observation };
    const json = JSON.stringify(response);
    this.#traced += json.length;
    writeLine(`\n${this.#request.token}${json}`);
  }
}
