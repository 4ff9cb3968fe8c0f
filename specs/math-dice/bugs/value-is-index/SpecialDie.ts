import { Die } from "./Die";

/** A die with any values. */
export class SpecialDie extends Die {
  private faces: number[];

  /** Copies the values. */
  public constructor(values: Iterable<number>) {
    super();
    this.faces = Array.from(values);
  }

  /** Gets the number of sides. */
  public sides(): number {
    return this.faces.length;
  }

  /** Gets the value on top. */
  public value(): number {
    return this.faces[this.index];
  }
}
