// BEGIN SOLUTION
import type { Comparable } from "./Comparable.js";

/** A die with any number of sides, and any values on them. */
export abstract class Die implements Comparable<Die> {
// STARTER: /** A die with any number of sides, and any values on them. */
// STARTER: export abstract class Die {
// END SOLUTION
  /** The side that is on top, counting from 0. */
  protected index = 0;

  /** Puts a random side on top, and returns its value. */
  roll(): number {
    this.index = Math.floor(Math.random() * this.sides());
    return this.value();
  }

  /** How many sides this die has. */
  abstract sides(): number;

  /** The value of the side on top. */
  abstract value(): number;

  // BEGIN SOLUTION
  /** Puts dice in order of the values that they show. */
  compareTo(other: Die): number {
    return this.value() - other.value();
  }

  /** Whether the other is a die of the same class, with the same side up. */
  equals(other: unknown): boolean {
    return (
      other instanceof Die &&
      this.constructor === other.constructor &&
      this.index === other.index
    );
  }

  /** The class, the number of sides and the value. */
  toString(): string {
    const name = this.constructor.name;
    return `${name} with ${this.sides()} sides (value: ${this.value()})`;
  }
  // STARTER: // TODO: write compareTo, equals and toString.
  // END SOLUTION
}
