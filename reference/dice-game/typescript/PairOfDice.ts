import { Die } from "./Die.js";

/** Two six-sided dice that are rolled together. */
export class PairOfDice {
  readonly #first = new Die();
  readonly #second = new Die();

  /** Rolls the first die, and then the second. */
  roll(): void {
    this.#first.roll();
    this.#second.roll();
  }

  /** The face of the first die. */
  getDie1(): number {
    return this.#first.getFaceValue();
  }

  /** The face of the second die. */
  getDie2(): number {
    return this.#second.getFaceValue();
  }

  /** The sum of the two faces. */
  getSum(): number {
    return this.getDie1() + this.getDie2();
  }

  /** Both faces in brackets, such as [[3][5]]. */
  toString(): string {
    return `[${this.#first}${this.#second}]`;
  }
}
