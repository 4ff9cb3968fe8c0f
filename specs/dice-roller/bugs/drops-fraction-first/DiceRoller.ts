import type { Interface } from "node:readline/promises";

const DICE = 5;
const SIDES = 6;
const MAX_ROLLS = 3;

/** A game in which the player rolls five dice, and may roll some again twice. */
export class DiceRoller {
  readonly #terminal: Interface;

  /** Makes a game that asks its questions on this terminal. */
  constructor(terminal: Interface) {
    this.#terminal = terminal;
  }

  /** Plays turns until the player wants to stop. */
  async playGame(): Promise<void> {
    do {
      await this.#playTurn();
    } while (/^y/i.test(await this.#terminal.question("Take another turn (y/n)? ")));
  }

  /** Rolls all the dice, and then as many as the player asks for. */
  async #playTurn(): Promise<void> {
    let count = DICE;
    for (let rolls = 1; count > 0; rolls++) {
      this.#roll(count);
      count = rolls < MAX_ROLLS ? await this.#askHowMany() : 0;
    }
  }

  /** Rolls this many dice, and prints them. */
  #roll(count: number): void {
    const faces: number[] = [];
    for (let i = 0; i < count; i++) {
      faces.push(Math.floor(Math.random()) * SIDES + 1);
    }
    console.log(faces);
  }

  /** Asks how many dice to roll again. */
  async #askHowMany(): Promise<number> {
    return Number(await this.#terminal.question("How many dice will you roll again (0-5)? "));
  }
}
