// An invented submission, by Ben Sample.
import * as readline from "node:readline";

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
const secret = Math.ceil(Math.random() * 100);

function turn(low: number, high: number, used: number): void {
  terminal.question(`Pick a number between ${low} and ${high}: `, (line) => {
    const guess = Number(line);
    if (guess === secret) {
      console.log(`Bingo, on attempt ${used}!`);
      terminal.close();
    } else if (used === 7) {
      console.log(`You lose. It was ${secret}.`);
      terminal.close();
    } else if (guess > secret) {
      console.log("My number is smaller than that.");
      turn(low, Math.min(high, guess - 1), used + 1);
    } else {
      console.log("My number is bigger than that.");
      turn(Math.max(low, guess + 1), high, used + 1);
    }
  });
}

turn(1, 100, 1);
