import { DiceRoller } from "./DiceRoller";

const game = new DiceRoller();
game.start();
