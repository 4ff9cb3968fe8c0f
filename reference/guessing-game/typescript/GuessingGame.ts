// A game in which the player has a few tries to guess a secret number.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline/promises";

// BEGIN SOLUTION
const HIGHEST = 100;
const TRIES = 7;
// END SOLUTION
const terminal = createInterface({ input: stdin, output: stdout });

/** Asks for a guess, and returns it. */
async function readGuess(): Promise<number> {
  return Number(await terminal.question("Your guess? "));
}

/** Asks whether the player wants another game. */
async function wantsAnother(): Promise<boolean> {
  return /^y/i.test(await terminal.question("Play again (y/n)? "));
}

/** Plays one game with this secret. */
async function play(secret: number): Promise<void> {
  // BEGIN SOLUTION
  for (let tries = 1; tries <= TRIES; tries++) {
    const guess = await readGuess();
    if (guess < secret) {
      console.log("Too low.");
    } else if (guess > secret) {
      console.log("Too high.");
    } else {
      console.log(`Right! Guesses: ${tries}`);
      return;
    }
  }
  // STARTER: // Ask for guesses, and reply to each.
  // END SOLUTION
}

// BEGIN SOLUTION
do {
  await play(Math.floor(Math.random() * HIGHEST) + 1);
} while (await wantsAnother());
// STARTER: // Draw a secret, and play a game with it.
// END SOLUTION
terminal.close();
