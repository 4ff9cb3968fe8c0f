import { Die } from "./Die";

/** A die numbered from 1. */
export class RegularDie extends Die {
  /** Takes the number of sides. */
  public constructor(private readonly count: number = 6) {
    super();
    if (count <= 1 || count >= 101) {
      throw new RangeError(`no die has ${count} sides`);
    }
  }

  /** Gets the number of sides. */
  public sides(): number {
    return this.count;
  }

  /** Gets the value on top. */
  public value(): number {
    return 1 + this.index;
  }
}
