import { readSync, writeSync } from "node:fs";

/** The lines of standard input. Reading blocks, so that the event loop holds only the student's work. */
export function* readLines(): Generator<string, undefined> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let parts: Buffer[] = [];
  for (;;) {
    let chunk = buffer.subarray(
      0,
      retry(() => readSync(0, buffer)),
    );
    if (chunk.length === 0) return;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n")) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
      chunk = chunk.subarray(end + 1);
    }
    parts.push(Buffer.from(chunk));
  }
}

export function writeLine(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  let written = 0;
  while (written < bytes.length) written += retry(() => writeSync(1, bytes, written));
}

function retry(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports a closed pipe as an error.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
