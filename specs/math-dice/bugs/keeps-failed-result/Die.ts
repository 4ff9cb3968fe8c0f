import { Comparable } from "./Comparable";

/** The parent of all dice. */
export abstract class Die implements Comparable<Die> {
  protected index = 0;

  /** Rolls the die. */
  public roll(): number {
    this.index = Math.floor(Math.random() * this.sides());
    return this.value();
  }

  /** Gets the number of sides. */
  public abstract sides(): number;

  /** Gets the value on top. */
  public abstract value(): number;

  /** Compares by value. */
  public compareTo(that: Die): number {
    return Math.sign(this.value() - that.value());
  }

  /** Compares by class and index. */
  public equals(that: unknown): boolean {
    if (!(that instanceof Die) || that.constructor !== this.constructor) {
      return false;
    }
    return that.index === this.index;
  }

  /** Describes the die. */
  public toString(): string {
    const kind = `${this.constructor.name} with ${this.sides()} sides`;
    return `${kind} (value: ${this.value()})`;
  }
}
