// Ben Sample
import { randomInt } from "node:crypto";
import * as readline from "node:readline";

export class DiceRoller {
  private io = readline.createInterface(process.stdin, process.stdout);

  start(): void {
    this.roll(5, 2);
  }

  private roll(howMany: number, rollsLeft: number): void {
    const dice = Array.from({ length: howMany }, () => randomInt(1, 7)).sort();
    console.log(`You rolled ${dice.join(" ")}`);
    if (rollsLeft === 0) return this.stop();
    this.io.question("Reroll how many? ", (answer) => {
      if (answer === "0") this.stop();
      else this.roll(parseInt(answer, 10), rollsLeft - 1);
    });
  }

  private stop(): void {
    console.log("Thanks for playing!");
    this.io.close();
  }
}
