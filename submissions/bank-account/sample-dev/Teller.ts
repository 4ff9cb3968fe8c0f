import * as readline from "readline";
import { Account } from "./Account";
import { Kind } from "./Kind";

const savings = new Account(Kind.SAVINGS);
savings.deposit(parseInt(process.argv[2]));

const io = readline.createInterface(process.stdin, process.stdout);
io.question("Withdraw how much? ", (answer) => {
  if (!savings.withdraw(parseInt(answer))) console.log("Not enough money.");
  console.log("Balance:", savings.getBalance());
  io.close();
});
