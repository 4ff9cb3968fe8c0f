import { Die } from "./Die.js";

/** A die with chosen values on its sides. */
export class SpecialDie extends Die {
  readonly #values: number[];

  /** Makes a die from a copy of the values, one for each side. */
  constructor(values: Iterable<number>) {
    super();
    this.#values = [...values];
  }

  /** How many sides this die has. */
  sides(): number {
    return this.#values.length;
  }

  /** The value of the side on top. */
  value(): number {
    return this.#values[this.index];
  }
}
