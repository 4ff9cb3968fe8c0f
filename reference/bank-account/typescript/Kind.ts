/** The kinds of account that the bank offers. */
export enum Kind {
  // BEGIN SOLUTION
  CHECKING,
  SAVINGS,
  // STARTER: // TODO: list the kinds.
  // END SOLUTION
}
