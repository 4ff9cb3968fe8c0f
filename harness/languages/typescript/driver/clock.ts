const EPOCH = Date.UTC(2025, 0, 6, 9);
/**
 * Launches are three hours and a prime number of milliseconds apart, so that a seed taken from any part of the time
 * differs between them.
 */
const LAUNCH_MS = 3 * 3_600_000 + 437_219;
/** Launch numbers wrap around here, so that the date stays valid. */
const LAUNCHES = 100_003;
const READING_MS = 0.010_007;
/** Code that reads the clock this often is busy-waiting, so time then passes faster. */
const BUSY_READINGS = 1000;

/** Virtual time, which passes only when the code reads the clock, sleeps or reads input. */
export class Clock {
  /** When the run began, in milliseconds since 1970. */
  readonly origin: number;
  /** Milliseconds since then. */
  elapsed: number;
  #readings = 0;

  constructor(launch: number) {
    const index = Math.abs(launch) % LAUNCHES;
    this.origin = EPOCH + index * LAUNCH_MS;
    // Real start-up times vary, so this one varies with the launch.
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
