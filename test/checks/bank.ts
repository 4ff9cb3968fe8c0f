/** One small lab in both languages, for the tables of checks and rules. */
export const SOURCES = {
  typescript: {
    "Kind.ts": "export enum Kind { CHECKING, SAVINGS }",
    "Base.ts": `export interface Named { label(): string }
export abstract class Base implements Named {
  abstract label(): string;
}`,
    "Account.ts": `// CS 101, lab 2. Mentions Math.random() and new Base(), which count for nothing.
import { Base } from "./Base";
import { Kind } from "./Kind";
export class Account extends Base {
  static readonly LIMIT = 100;
  static opened = 0;
  #cents: number;
  constructor(cents: number = 0) { super(); this.#cents = cents; Account.opened++; }
  label(): string { return "Account of " + this.#cents; }
  balance(): number { return this.#cents; }
  take(cents: number): void {
    if (cents > this.#cents) throw new RangeError("too much");
    this.#cents -= cents;
  }
  third(): number { return this.#cents / 3; }
  compareTo(other: Account): number { return this.#cents - other.balance(); }
  kind(): Kind { return Kind.SAVINGS; }
  owner(): string | null { return null; }
  history(): number[] { return [1, 2]; }
  tags(): Set<string> { return new Set(["b", "a"]); }
  rates(): Map<string, number> { return new Map([["low", 1]]); }
  report(): void { console.log("Total: " + this.#cents); }
  roll(): number { return Math.floor(Math.random() * 6) + 1; }
  kinds(): number { let n = 0; for (const _ of Object.values(Kind)) n++; return n; }
  private even(n: number): boolean { return n === 0 || this.odd(n - 1); }
  private odd(n: number): boolean { return n !== 0 && this.even(n - 1); }
  leave(): void { process.exit(0); }
}`,
    "Teller.ts": `import prompt from "prompt-sync";
import { Account } from "./Account";
const ask = prompt();
if (process.argv[2] === "fail") process.exit(4);
if (process.argv.length > 2) console.log("Args " + process.argv.slice(2).join("|"));
const account = new Account(Number(ask("Cents? ")));
console.log("A third is " + account.third().toFixed(2) + "  ");`,
  },
  java: {
    "Kind.java": "public enum Kind { CHECKING, SAVINGS }",
    "Base.java": `interface Named { String label(); }
public abstract class Base implements Named {
  public abstract String label();
}`,
    "Account.java": `// CS 101, lab 2. Mentions Math.random() and new Base(), which count for nothing.
import java.util.*;

public class Account extends Base {
  static final int LIMIT = 100;
  public static int opened = 0;
  private int cents;
  public Account() { this(0); } public Account(int cents) { this.cents = cents; opened++; }
  public String label() { return "Account of " + cents; }
  public int balance() { return cents; }
  public void take(int cents) {
    if (cents > this.cents) throw new IllegalArgumentException("too much");
    this.cents -= cents;
  }
  public double third() { return cents / 3.0; }
  public int compareTo(Account other) { return cents - other.balance(); }
  public Kind kind() { return Kind.SAVINGS; }
  public String owner() { return null; }
  public int[] history() { return new int[] {1, 2}; }
  public Set<String> tags() { return new LinkedHashSet<>(List.of("b", "a")); }
  public Map<String, Long> rates() { return Map.of("low", 1L); }
  public void report() { System.out.println("Total: " + cents); }
  public int roll() { return (int) (Math.random() * 6) + 1; }
  public int kinds() { int n = 0; for (Kind kind : Kind.values()) n++; return n; }
  private boolean even(int n) { return n == 0 || odd(n - 1); }
  private boolean odd(int n) { return n != 0 && even(n - 1); }
  public void leave() { System.exit(0); }
}`,
    "Teller.java": `public class Teller { public static void main(String[] args) {
  if (args.length > 0 && args[0].equals("fail")) System.exit(4);
  if (args.length > 0) System.out.println("Args " + String.join("|", args));
  System.out.print("Cents? ");
  Account account = new Account(new java.util.Scanner(System.in).nextInt());
  System.out.printf("A third is %.2f  %n", account.third());
} }`,
  },
};

export const SUBMIT = "submit: [Kind, Base, Account, Teller]\n";
