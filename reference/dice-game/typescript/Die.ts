/** A six-sided die. */
export class Die {
  #face = 1;

  /** Rolls the die, and returns the face that comes up. */
  roll(): number {
    this.#face = Math.floor(Math.random() * 6) + 1;
    return this.#face;
  }

  /** The face on top, which is 1 until the die is rolled. */
  getFaceValue(): number {
    return this.#face;
  }

  /** The face in brackets, such as [4]. */
  toString(): string {
    return `[${this.#face}]`;
  }
}
