const EPOCH = Date.UTC(2025, 0, 6, 9);
/** Three hours and a prime number of milliseconds, so that a seed from any part of the time differs. */
const LAUNCH_MS = 3 * 3_600_000 + 437_219;
/** Keeps the date in range, whatever the launch. */
const LAUNCHES = 100_003;
const READING_MS = 0.010_007;
/** Code that has read the clock this often is waiting on it, and time passes faster. */
const BUSY_READINGS = 1000;

/** Virtual time, which passes only when the code looks at it, sleeps or reads input. */
export class Clock {
  /** When the run began, in milliseconds since 1970. */
  readonly origin: number;
  /** Milliseconds since then. */
  elapsed: number;
  #readings = 0;

  constructor(launch: number) {
    const index = Math.abs(launch) % LAUNCHES;
    this.origin = EPOCH + index * LAUNCH_MS;
    // No two processes take the same time to start.
    this.elapsed = 20 + ((index * 7.618_033) % 30);
  }

  read(): number {
    this.#readings += 1;
    this.elapsed += this.#readings > BUSY_READINGS ? 1 : READING_MS;
    return this.elapsed;
  }

  now(): number {
    return Math.floor(this.origin + this.read());
  }

  nanoseconds(): bigint {
    return BigInt(this.origin - EPOCH) * 1_000_000n + BigInt(Math.floor(this.read() * 1e6));
  }

  sleep(milliseconds: number): void {
    this.#readings = 0;
    if (milliseconds > 0) this.elapsed += milliseconds;
  }
}
