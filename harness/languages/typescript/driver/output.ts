import type readline from "node:readline";
import type { Direction } from "node:readline";
import type streams from "node:stream";
import type { Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { loadBuiltin } from "./modules/builtin.ts";
import type { Recorder } from "./recorder.ts";

/**
 * What `cursorTo(0)` writes. It is recorded as a carriage return, so that a transcript shows only a spinner's last
 * frame.
 */
const TO_LINE_START = "\x1b[1G";

/** Creates `process.stdout` or `process.stderr`. It is not a terminal, but it has a terminal's methods. */
export function createOutput(recorder: Recorder, name: "stdout" | "stderr"): Writable {
  let decoder: StringDecoder | undefined;
  const stream: Writable = new (loadBuiltin<typeof streams>("stream").Writable)({
    decodeStrings: false,
    // A writer never has to wait for `drain`.
    highWaterMark: 2 ** 30,
    write(chunk: string | Buffer, _encoding, done) {
      if (typeof chunk === "string") recorder.print(chunk.replaceAll(TO_LINE_START, "\r"), name);
      else {
        decoder ??= new StringDecoder();
        recorder.print(decoder.write(chunk), name);
      }
      done();
    },
  });
  const cursor = (): typeof readline => loadBuiltin("readline");
  const { write } = stream;
  return Object.assign(stream.setMaxListeners(0), {
    fd: name === "stdout" ? 1 : 2,
    columns: 80,
    rows: 24,
    // If the run ended during a write, the stream would queue later writes instead of stopping the code.
    write: (...args: unknown[]): unknown => {
      recorder.haltIfOver();
      return Reflect.apply(write, stream, args);
    },
    // As in Node, this stream stays open when a stream that is piped into it ends.
    end: (chunk?: unknown) => {
      if (typeof chunk === "string") stream.write(chunk);
      stream.emit("finish");
      return stream;
    },
    clearLine: (direction: Direction, done?: () => void) => cursor().clearLine(stream, direction, done),
    clearScreenDown: (done?: () => void) => cursor().clearScreenDown(stream, done),
    cursorTo: (x: number, y?: number, done?: () => void) => cursor().cursorTo(stream, x, y, done),
    moveCursor: (x: number, y: number, done?: () => void) => cursor().moveCursor(stream, x, y, done),
    getWindowSize: () => [80, 24],
    getColorDepth: () => 1,
    hasColors: () => false,
  });
}
