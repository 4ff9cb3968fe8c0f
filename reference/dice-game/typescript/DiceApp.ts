// An example of a client of PairOfDice: it rolls three times, and prints what comes up.
import { PairOfDice } from "./PairOfDice.js";

const dice = new PairOfDice();
for (let i = 0; i < 3; i++) {
  dice.roll();
  console.log(`${dice} is ${dice.getDie1()} + ${dice.getDie2()} = ${dice.getSum()}`);
}
