// Opens a savings account with the amount in its argument, and makes one withdrawal.
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline/promises";
import { Account } from "./Account.js";
import { Kind } from "./Kind.js";

const account = new Account(Kind.SAVINGS);
account.deposit(Number(argv[2]));

const terminal = createInterface({ input: stdin, output: stdout });
const amount = Number(await terminal.question("Withdraw how much? "));
terminal.close();
if (!account.withdraw(amount)) {
  console.log("Not enough money.");
}
console.log(`Balance: ${account.getBalance()}`);
