export enum Kind {
  CHECKING = "checking",
  SAVINGS = "savings",
}
