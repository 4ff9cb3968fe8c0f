import { Die } from "./Die.js";

/** A die whose sides are numbered from 1. */
export class RegularDie extends Die {
  readonly #sides: number;

  /** Makes a die with 2 to 100 sides, or throws a RangeError. */
  constructor(sides = 6) {
    super();
    if (sides < 2 || sides > 100) {
      throw new RangeError("A die has 2 to 100 sides.");
    }
    this.#sides = sides;
  }

  /** How many sides this die has. */
  sides(): number {
    return this.#sides;
  }

  /** The value of the side on top, from 1 to the number of sides. */
  value(): number {
    return this.index + 1;
  }
}
