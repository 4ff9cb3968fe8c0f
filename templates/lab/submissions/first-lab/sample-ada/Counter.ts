// An invented student, who counts the clicks that are left.
export class Counter {
  private left: number;

  constructor(private limit: number) {
    if (limit <= 0) throw new RangeError("bad limit");
    this.left = limit;
  }

  /** Uses up a click. */
  click(): void {
    this.left = Math.max(0, this.left - 1);
  }

  /** How many clicks were used. */
  value(): number {
    return this.limit - this.left;
  }
}
