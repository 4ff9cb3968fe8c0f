// The program that plays DiceRoller.
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline/promises";
import { DiceRoller } from "./DiceRoller.js";

const terminal = createInterface({ input: stdin, output: stdout });
const roller = new DiceRoller(terminal);
await roller.playGame();
terminal.close();
