import { Kind } from "./Kind.js";

/** A bank account, which holds whole dollars. */
export class Account {
  // BEGIN SOLUTION
  readonly #kind: Kind;
  #balance = 0;

  /** Opens an empty account. */
  constructor(kind: Kind) {
    this.#kind = kind;
  }

  /** The kind that it was opened as. */
  getKind(): Kind {
    return this.#kind;
  }

  /** How much it holds, which is negative when it is overdrawn. */
  getBalance(): number {
    return this.#balance;
  }

  /** Pays money in. */
  deposit(amount: number): void {
    requirePositive(amount);
    this.#balance += amount;
  }

  /** Takes money out if the account allows it, and tells whether it did. */
  withdraw(amount: number): boolean {
    requirePositive(amount);
    const overdraft = this.#kind === Kind.CHECKING ? 100 : 0;
    if (amount > this.#balance + overdraft) {
      return false;
    }
    this.#balance -= amount;
    return true;
  }
  // STARTER: // TODO: write the attributes, the constructor and the methods.
  // END SOLUTION
}

/** Throws unless the amount is more than zero. */
function requirePositive(amount: number): void {
  if (amount <= 0) {
    throw new RangeError("An amount must be positive.");
  }
}
