import type { Interface } from "node:readline";
import type streams from "node:stream";
import type { Readable } from "node:stream";
import type { Keyboard } from "./keyboard.ts";
import { loadBuiltin } from "./modules/builtin.ts";

/** Provides `process.stdin`, and tracks whether the code is waiting for input on it. */
export class Stdin {
  readonly #keyboard: Keyboard;
  /** Each open readline interface, and whether it has a question pending. */
  readonly #interfaces = new Map<Interface, boolean>();
  #stream: Readable | undefined;
  #isRaw = false;
  #isClosed = false;

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard;
  }

  get stream(): Readable {
    this.#stream ??= Object.assign(
      new (loadBuiltin<typeof streams>("stream").Readable)({ read: () => {} }).setMaxListeners(0),
      {
        fd: 0,
        ref: () => this.#stream,
        unref: () => this.#stream,
        setRawMode: (isRaw: boolean) => {
          this.#isRaw = isRaw;
          return this.#stream;
        },
      },
    );
    return this.#stream;
  }

  track(reader: Interface): void {
    const { question } = reader;
    const ask = (...args: unknown[]): unknown => {
      if (this.#interfaces.has(reader)) this.#interfaces.set(reader, true);
      return Reflect.apply(question, reader, args);
    };
    // Copying the original's properties keeps `util.promisify(reader.question)` working.
    Object.assign(reader, { question: Object.assign(ask, question) });
    this.#interfaces.set(reader, false);
    reader.prependOnceListener("close", () => this.#interfaces.delete(reader));
  }

  /** How the code is waiting for a line, if it is. An interface that is merely open is not waiting. */
  inputWait(): "asked" | "listening" | undefined {
    const stream = this.#stream;
    if (stream === undefined || stream.destroyed || this.#isClosed) return undefined;
    if (stream.listenerCount("readable") > 0) return "listening";
    if (!stream.readableFlowing) return undefined;
    const readers = [...this.#interfaces];
    if (readers.some(([, asked]) => asked)) return "asked";
    const listens =
      readers.some(([reader]) => reader.listenerCount("line") > 0) || stream.listenerCount("data") > readers.length;
    return listens ? "listening" : undefined;
  }

  type(): void {
    const line = this.#keyboard.read();
    for (const reader of this.#interfaces.keys()) this.#interfaces.set(reader, false);
    if (line.length === 0) this.#close();
    else if (this.#isRaw) for (const key of keysOf(line.toString().slice(0, -1))) this.stream.push(key);
    else this.stream.push(line);
  }

  /**
   * Ends the input when the code has nothing else to wait for, so that its `close` handlers run. Returns whether it
   * did.
   */
  closeIdle(): boolean {
    const closes = this.#keyboard.closes && !this.#isClosed && this.#stream?.readableFlowing === true;
    if (closes) this.#close();
    return closes;
  }

  #close(): void {
    this.#isClosed = true;
    this.stream.push(null);
  }
}

/** Code that reads keys gets a one-letter answer without Enter. */
function keysOf(line: string): string[] {
  return line.length === 1 ? [line] : [...line, "\r"];
}
