import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { HarnessError, ToolExhausted } from "../model/errors.ts";
import { READY } from "../model/protocol.ts";
import { Child, describeFailure, isOutOfMemory, type Launch } from "./child.ts";
import type { Isolation } from "./isolation.ts";
import { parseMessage } from "./message.ts";

export interface ServiceOptions {
  /** For messages: "the TypeScript compiler". */
  name: string;
  launch: (attempt: number) => Promise<Launch>;
  isolation: Isolation;
  /** The most workers at once. Each starts only when the others are busy. */
  size: number;
}

const START_SECONDS = 60;
const RESPONSE_SECONDS = 30;

/**
 * Warm, contained workers that read students' code but never run it. A worker prints `READY`, and then one line
 * of JSON for each line that it reads. One that crashes is replaced and asked once more.
 */
export class Service {
  readonly #options: ServiceOptions;
  readonly #workers = new Set<Child>();
  /** One entry for each worker that may exist, empty until it is started. */
  readonly #free: (Child | undefined)[];
  readonly #queue: ((worker: Child | undefined) => void)[] = [];
  #closed = false;

  constructor(options: ServiceOptions) {
    this.#options = options;
    this.#free = Array.from({ length: options.size }, () => undefined);
  }

  /** Resolves once a worker has the request, and drops its response. A fault is left for the next request to find. */
  warmUp(request: unknown): Promise<void> {
    return new Promise((resolve) => void this.ask(request, Type.Unknown(), resolve).catch(() => resolve()));
  }

  async ask<Schema extends TSchema>(request: unknown, schema: Schema, onSent?: () => void): Promise<Static<Schema>> {
    let worker =
      this.#free.length > 0
        ? this.#free.pop()
        : await new Promise<Child | undefined>((resolve) => this.#queue.push(resolve));
    try {
      for (let attempt = 1; ; attempt++) {
        let json = "";
        const isNew = worker === undefined;
        if (worker === undefined) {
          const launch = await this.#options.launch(attempt);
          if (this.#closed) throw new HarnessError(`Not graded, because ${this.#options.name} was shut down.`);
          worker = new Child(launch, this.#options.isolation);
          this.#workers.add(worker);
        }
        // A new worker finds the request waiting, so it can go on while this process is busy.
        worker.send(JSON.stringify(request));
        onSent?.();
        let failure = isNew ? await worker.receive(START_SECONDS, (line) => line.trim() === READY) : undefined;
        const hasStarted = failure === undefined;
        failure ??= await worker.receive(RESPONSE_SECONDS, (line) => {
          json = line;
          return line.startsWith("{") || line.startsWith("[");
        });
        if (failure === undefined) return parseMessage(schema, json) ?? this.#malformed();
        this.#workers.delete(worker);
        worker = undefined;
        if (attempt === 2 || failure.kind === "time") {
          const isCertain = failure.kind === "time" ? !failure.byClock : isOutOfMemory(failure);
          const Failure = isCertain && hasStarted ? ToolExhausted : HarnessError;
          throw new Failure(`Not graded, because ${this.#options.name} stopped: ${describeFailure(failure)}`);
        }
      }
    } finally {
      const next = this.#queue.shift();
      if (next === undefined) this.#free.push(worker);
      else next(worker);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#workers].map((worker) => worker.stop()));
  }

  #malformed(): never {
    throw new HarnessError(`Not graded, because ${this.#options.name} gave a response that labgrade can't read.`);
  }
}
