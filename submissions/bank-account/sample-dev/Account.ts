// Dev Sample
import { Kind } from "./Kind";

const LOWEST = { [Kind.CHECKING]: -100, [Kind.SAVINGS]: 0 };

export class Account {
  dollars = 0;

  constructor(private kind: Kind) {}

  // Which kind this is.
  getKind() {
    return this.kind;
  }

  // How much is in it.
  getBalance() {
    return this.dollars;
  }

  // Puts money in.
  deposit(amount: number) {
    if (amount < 1) throw new RangeError("too little");
    this.dollars += amount;
  }

  // Takes money out, if there is enough.
  withdraw(amount: number) {
    if (amount < 1) throw new RangeError("too little");
    if (this.dollars - amount < LOWEST[this.kind]) return false;
    this.dollars -= amount;
    return true;
  }
}
