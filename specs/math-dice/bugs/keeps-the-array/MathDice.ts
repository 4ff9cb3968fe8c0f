import { Die } from "./Die";
import { evaluate, Operator } from "./Operator";
import { RegularDie } from "./RegularDie";

/** The game. */
export class MathDice {
  #target: Die[];
  #scoring: Die[];
  #result: Operator[] | null = null;

  /** Sets up the dice. */
  public constructor(nTarget = 2, nScoring = 3) {
    this.#target = Array.from({ length: nTarget }, () => new RegularDie(12));
    this.#scoring = Array.from({ length: nScoring }, () => new RegularDie());
  }

  /** Rolls and solves. */
  public play(): void {
    const product = this.#target.reduce((all, die) => all * die.roll(), 1);
    for (const die of this.#scoring) {
      die.roll();
    }
    this.#result = [];
    if (!this.#solve(product, 0)) {
      this.#result = null;
    }
  }

  /** Chooses the operator at this index. */
  #solve(product: number, index: number): boolean {
    const chosen = this.#result ?? [];
    const [first, ...rest] = this.#scoring.map((die) => die.value());
    if (index === rest.length) {
      const total = rest.reduce((x, y, i) => evaluate(chosen[i], x, y), first);
      return total === product;
    }
    for (const operator of Object.values(Operator)) {
      chosen[index] = operator;
      if (this.#solve(product, index + 1)) {
        return true;
      }
    }
    return false;
  }

  /** Describes the game. */
  public toString(): string {
    const lines = [
      "Target dice:",
      this.#target.map((die) => `  ${die.value()}`).join(""),
      "Scoring dice:",
      this.#scoring.map((die) => `  ${die.value()}`).join(""),
    ];
    if (this.#result) {
      lines.push("Result:", `  ${this.#result.join("  ")}`);
    }
    return `${lines.join("\n")}\n`;
  }
}
