// An invented submission, by Dev Sample.
import { createInterface } from "node:readline/promises";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
const secret = Math.floor(Math.random() * 100) + 1;
for (let tries = 1; tries <= 7; tries++) {
  const guess = Number(await terminal.question("Guess: "));
  if (guess === secret) {
    console.log(`You win after ${tries} guesses.`);
    break;
  }
  console.log(guess > secret ? "Go higher" : "Go lower");
}
terminal.close();
