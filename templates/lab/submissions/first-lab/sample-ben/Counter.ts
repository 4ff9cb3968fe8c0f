// An invented student, who forgets to stop at the limit.
export class Counter {
  private clicks = 0;

  constructor(limit: number) {
    if (limit < 1) throw new RangeError("too low");
  }

  click(): void {
    this.clicks += 1;
  }

  value(): number {
    return this.clicks;
  }
}
