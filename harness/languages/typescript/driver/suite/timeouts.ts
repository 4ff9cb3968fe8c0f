interface Timeout {
  remaining: number;
  fire: () => void;
}

/**
 * The timeouts of tests and hooks. They count only the time that the code spends waiting for its own timers, so neither
 * the machine's load nor the typing of input can use one up. The lab's time limit stops code that is merely slow.
 */
export class Timeouts {
  readonly #pending = new Set<Timeout>();

  readonly set = (fire: () => void, remaining: number): Timeout => {
    const timeout = { remaining, fire };
    this.#pending.add(timeout);
    return timeout;
  };

  readonly clear = (timeout: Timeout): void => void this.#pending.delete(timeout);

  /** Counts a wait against every timeout, unless one would end first. Returns whether it did. */
  allow(wait: number): boolean {
    if ([...this.#pending].some(({ remaining }) => remaining < wait)) return false;
    for (const timeout of this.#pending) timeout.remaining -= wait;
    return true;
  }

  /** Returns whether there was one to fire. */
  fireNext(): boolean {
    const [next] = [...this.#pending].sort((one, other) => one.remaining - other.remaining);
    if (next === undefined) return false;
    this.clear(next);
    next.fire();
    return true;
  }
}
