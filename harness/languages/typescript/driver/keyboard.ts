import type { Run } from "../../../model/run.ts";
import type { Clock } from "./clock.ts";
import type { Recorder } from "./recorder.ts";

const TYPING_MS = 1700.3;

/** The run's input, typed a line at a time, whichever way the code reads it. */
export class Keyboard {
  readonly #run: Run;
  readonly #clock: Clock;
  readonly #recorder: Recorder;
  #typed = 0;
  /** The rest of a line that was read in part. */
  #unread: Buffer | undefined;

  constructor(run: Run, clock: Clock, recorder: Recorder) {
    this.#run = run;
    this.#clock = clock;
    this.#recorder = recorder;
  }

  get closes(): boolean {
    return this.#run.afterInput === "close";
  }

  /** Reads up to `limit` bytes of one line, with its line end. The result is empty at the end of the input. */
  read(limit: number = Infinity): Buffer {
    this.#recorder.haltIfOver();
    const line = this.#unread ?? this.#type();
    this.#unread = limit < line.length ? line.subarray(limit) : undefined;
    return line.subarray(0, limit);
  }

  readLine(): string | undefined {
    const bytes = this.read();
    return bytes.length === 0 ? undefined : bytes.toString().slice(0, -1);
  }

  readAll(): Buffer {
    const lines: Buffer[] = [];
    for (let line = this.read(); line.length > 0; line = this.read()) lines.push(line);
    return Buffer.concat(lines);
  }

  #type(): Buffer {
    const line = this.#run.input[this.#typed];
    if (line === undefined) return this.closes ? Buffer.alloc(0) : this.#recorder.halt({ kind: "waiting" });
    this.#typed += 1;
    // The delay varies, as a person's does, so that code which seeds from the clock gets different values.
    this.#clock.sleep(TYPING_MS + ((Math.abs(this.#run.launch) * 31 + this.#typed * 17) % 101));
    this.#recorder.logLineRead();
    return Buffer.from(`${line}\n`);
  }
}
