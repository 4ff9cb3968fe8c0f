/*
 * CMPS 134, Programming Assignment 5
 * Author: Course Staff
 * Collaborators: none
 * Known flaws: none
 */
import { PairOfDice } from "./PairOfDice.js";

const dice = new PairOfDice();
let rolls = 0;

playPhaseOne();
playPhaseTwo();

/** Rolls until sums of both 7 and 11 have come up, reporting the first of each. */
function playPhaseOne(): void {
  do {
    roll();
  } while (dice.getSum() !== 7 && dice.getSum() !== 11);
  report();

  const missingSum = dice.getSum() === 7 ? 11 : 7;
  do {
    roll();
  } while (dice.getSum() !== missingSum);
  report();
}

/** Rolls until the result that ended phase 1 comes up again, and reports it. */
function playPhaseTwo(): void {
  const first = dice.getDie1();
  const second = dice.getDie2();
  do {
    roll();
  } while (!isEquivalentTo(first, second));
  report();
}

/** Whether the dice show these two faces, in either order. */
function isEquivalentTo(first: number, second: number): boolean {
  const identical = dice.getDie1() === first && dice.getDie2() === second;
  const reversed = dice.getDie1() === second && dice.getDie2() === first;
  return identical || reversed;
}

/** Rolls the dice, and counts the roll. */
function roll(): void {
  dice.roll();
  rolls++;
}

/** Prints the number and the result of the latest roll. */
function report(): void {
  console.log(`Dice roll ${rolls}: ${dice}`);
}
