/**
 * cmps-134, PA5
 * Author: Course Staff
 * Worked with: nobody
 * Flaws: none that I know of
 */
import { PairOfDice } from "./PairOfDice";

let count = 0;

/** Rolls until the test is met, prints that roll and returns it. */
function rollUntil(test: (pair: PairOfDice) => boolean): PairOfDice {
  const pair = new PairOfDice();
  do {
    pair.roll();
    count += 1;
  } while (!test(pair));
  console.log("Dice roll " + count + ": " + pair.toString());
  return pair;
}

const first = rollUntil((pair) => [7, 11].includes(pair.getSum()));
const goal = rollUntil((pair) => pair.getSum() === 18 - first.getSum());
rollUntil((pair) => pair.getSum() === goal.getSum());
