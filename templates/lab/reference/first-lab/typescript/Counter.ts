/** Counts clicks, up to a limit. */
export class Counter {
  // BEGIN SOLUTION
  readonly #limit: number;
  #count = 0;

  /** Starts at 0. */
  constructor(limit: number) {
    if (limit < 1) {
      throw new RangeError("The limit must be at least 1.");
    }
    this.#limit = limit;
  }

  /** Adds 1, unless the count has reached the limit. */
  click(): void {
    if (this.#count < this.#limit) {
      this.#count++;
    }
  }

  /** The count. */
  value(): number {
    return this.#count;
  }
  // STARTER: // TODO: write the attributes, the constructor and the methods.
  // END SOLUTION
}
