import type { Die } from "./Die.js";
import { evaluate, Operator } from "./Operator.js";
// BEGIN SOLUTION
import { RegularDie } from "./RegularDie.js";
// STARTER: // TODO: import RegularDie, once you have written it.
// END SOLUTION

/** A game of Math Dice that finds its own solution. */
export class MathDice {
  private target: Die[] = [];
  private scoring: Die[] = [];
  private result: Operator[] | null = null;

  /** Makes a game with twelve-sided target dice and six-sided scoring dice. */
  // BEGIN SOLUTION
  constructor(nTarget = 2, nScoring = 3) {
    for (let i = 0; i < nTarget; i++) {
      this.target.push(new RegularDie(12));
    }
    for (let i = 0; i < nScoring; i++) {
      this.scoring.push(new RegularDie());
    }
  }
  // STARTER: constructor(nTarget = 2, nScoring = 3) {
  // STARTER:   throw new Error(`TODO: make ${nTarget} and ${nScoring} dice.`);
  // STARTER: }
  // END SOLUTION

  /** Rolls all the dice, and looks for a solution. */
  play(): void {
    // BEGIN SOLUTION
    let product = 1;
    for (const die of this.target) {
      product *= die.roll();
    }
    for (const die of this.scoring) {
      die.roll();
    }
    this.result = new Array<Operator>(this.scoring.length - 1);
    if (!this.solve(product, 0)) {
      this.result = null;
    }
    // STARTER: // TODO: roll the dice, make room for the result, and solve.
    // STARTER: this.solve(0, 0);
    // END SOLUTION
  }

  /**
   * Tries every way to fill in the result from this index on, and tells
   * whether one of them gives the product.
   */
  private solve(product: number, index: number): boolean {
    // BEGIN SOLUTION
    // play() has made room for the result before it calls this method.
    const result = this.result as Operator[];
    if (index === result.length) {
      let total = this.scoring[0].value();
      for (const [i, operator] of result.entries()) {
        total = evaluate(operator, total, this.scoring[i + 1].value());
      }
      return total === product;
    }
    for (const operator of Object.values(Operator)) {
      result[index] = operator;
      if (this.solve(product, index + 1)) {
        return true;
      }
    }
    return false;
    // STARTER: throw new Error(`TODO: solve for ${product} from ${index}.`);
    // END SOLUTION
  }

  /** The dice, and the result if there is one. */
  toString(): string {
    const target = this.target.map((die) => die.value());
    const scoring = this.scoring.map((die) => die.value());
    let text = `Target dice:\n  ${target.join("  ")}\n`;
    text += `Scoring dice:\n  ${scoring.join("  ")}\n`;
    if (this.result !== null) {
      text += `Result:\n  ${this.result.join("  ")}\n`;
    }
    return text;
  }
}
