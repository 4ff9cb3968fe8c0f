import { beforeAll, describe, expect, test } from "vitest";
import { gradeOf, LANGUAGES, labOf } from "../support/grading.ts";
import { SOURCES, SUBMIT } from "./bank.ts";

const call = (code: string, expected: object, more = {}) => ({
  steps: ["const a = new Account(10)", { call: code, ...expected }],
  ...more,
});
const teller = (more: object) => ({ run: "Teller", input: "10", ...more });
const talk = (...dialogue: object[]) => ({ run: "Teller", dialogue });
const rule = (structure: object) => ({ structure });
const method = (name: string, rules: object) => rule({ class: "Account", method: name, ...rules });
const TOO_MUCH = { java: "IllegalArgumentException", typescript: "RangeError" };
const INT = { java: "int", typescript: "number" };

/** A check, and what it says of the student below. An empty message is a pass. */
const TABLE: [object, string][] = [
  [call("a.balance()", { returns: 10 }), ""],
  [call("a.balance()", { returns: 11 }), "a.balance() should return 11, but it returned 10."],
  [call("a.balance()", { returns: "10" }), 'should return "10", but it returned 10'],
  [call("a.label()", { returns: "Account of 10" }), ""],
  [call("a.label()", { returns: "account of 10" }), 'it returned "Account of 10"'],
  [call("a.label()", { returns: "account  of 10" }, { ignore: ["case", "whitespace"] }), ""],
  [call("a.third()", { returns: 3.33 }, { within: 0.01 }), ""],
  [call("a.third()", { returns: 3.33 }), "should return 3.33"],
  [call("a.owner()", { returns: null }), ""],
  [call("a.report()", { returns: null }), "it returned nothing"],
  [call("a.history()", { returns: [1, 2] }), ""],
  [call("a.history()", { returns: [2, 1] }), "it returned [1, 2]"],
  [call("a.tags()", { returns: ["a", "b"] }), ""],
  [call("a.tags()", { returns: ["a", "a"] }), 'it returned {"b", "a"}'],
  [call("a.rates()", { returns: { low: 1 } }), ""],
  [call("a.rates()", { returns: { low: 2 } }), 'it returned {"low": 1}'],
  [call("a.kind()", { is: "Kind.SAVINGS" }), ""],
  [call("a.kind()", { is: "Kind.CHECKING" }), "it returned Kind.SAVINGS"],
  [call("a.compareTo(new Account(30))", { sign: "negative" }), ""],
  [call("a.compareTo(a)", { sign: "positive" }), "should return a positive number, but it returned 0"],
  [call("a.take(11)", { throws: TOO_MUCH }), ""],
  [call("a.take(10)", { throws: TOO_MUCH }), "but it returned normally"],
  [call("a.take(11)", { throws: { java: "AssertionError", typescript: "TypeError" } }), "Error, but it threw"],
  [call("a.take(11)", { returns: 1 }), ":12."],
  [call("a.report()", { prints: "Total: 10" }), ""],
  [call("a.report()", { prints: "Total: 11" }), 'prints should be "Total: 11", but it is "Total: 10"'],
  [call("a.nothing()", { returns: 1 }), "nothing"],
  [call("a.leave()", { returns: 1 }), "a.leave() exited with code 0"],
  [call("Account.opened", { returns: 1 }), ""],
  [call("a.label()", { matchesReference: true }), ""],
  [call("a.take(11)", { matchesReference: true }), ""],
  [call("a.report()", { matchesReference: true }), 'should be "Sum: 10"'],
  [call("a.roll()", { returns: "$n" }, { each: { n: [1, 6] }, dice: [{ d6: "$n" }] }), ""],
  [call("a.roll()", { returns: 1 }, { dice: [] }), "kept rolling after all the dice"],
  [
    call("a.roll()", { matchesReference: true }, { trials: 40, dice: ["d6"] }),
    "should return 4, but it returned 5. This is the simplest of",
  ],

  [teller({ prints: "Cents? A third is 3.33" }), ""],
  [teller({ prints: "Cents? A third is 3.33\n", exact: true }), 'but it has "Cents? A third is 3.33  "'],
  [teller({ prints: "cents?a third is 3.3333", ignore: ["case", "whitespace"], within: 0.01 }), ""],
  [teller({ prints: "Cents? A third is 3.4", within: 0.01 }), "The output should be"],
  [teller({ prints: "Share: 3.33", ignore: ["wording"] }), ""],
  [teller({ prints: "Share 1: 3.33", ignore: ["wording"] }), "The output should be"],
  [teller({ matches: "is \\d\\.\\d\\d$" }), ""],
  [teller({ matches: "^A third" }), "should match /^A third/"],
  [teller({ matchesReference: true }), ""],
  [teller({ args: ["a b", 7], matches: "^Args a b\\|7$" }), ""],
  [teller({ args: ["fail"], exitCode: 4 }), ""],
  [teller({ args: ["fail"], prints: "" }), "should exit with code 0, but it exited with 4"],

  [talk({ prints: "Cents?" }, { type: 3, prints: "A third is 1.00", ends: true }), ""],
  [talk({ type: 3, matchesReference: true }), ""],
  [talk({ type: 3, prints: "A third is 2.00" }), 'The reply to "3" should be "A third is 2.00"'],
  [talk({ ends: true }), "should end, but it waits"],
  [talk({ type: 3 }, { type: 4, ends: true }), 'After "3" the program should wait for input, but it ended'],

  [rule({ class: "Base", abstract: true, implements: "Named" }), ""],
  [rule({ class: "Account", abstract: true }), "Account should be abstract, but it isn't."],
  [rule({ class: "Account", extends: "Base", implements: "Named" }), ""],
  [rule({ class: "Base", extends: "Account" }), "should extend Account"],
  [rule({ class: "Account", implements: "Comparable" }), "should implement Comparable"],
  [rule({ class: "Vault" }), "There should be a class Vault"],
  [rule({ class: "Kind" }), "should be a class, but it is an enum"],
  [rule({ interface: "Named" }), ""],
  [rule({ enum: "Kind", members: ["CHECKING", "SAVINGS"] }), ""],
  [rule({ enum: "Kind", members: ["SAVINGS", "CHECKING"] }), "in that order"],
  [rule({ class: "Account", attributes: 2 }), ""],
  [rule({ class: "Account", attributes: 1 }), "it has 2: opened and cents"],
  [rule({ class: "Account", visibility: "private" }), "opened is public"],
  [rule({ class: "Account", attribute: "cents", visibility: "private", static: false, type: INT }), ""],
  [rule({ class: "Account", attribute: "cents", type: "boolean" }), "should have the type boolean"],
  [rule({ class: "Account", attribute: "opened", static: false }), "should not be static"],
  [rule({ class: "Account", constructors: [0, [INT]] }), ""],
  [rule({ class: "Account", constructors: [2] }), "a constructor that takes 2 parameters"],
  [method("even", { visibility: "private", parameters: [INT], type: "boolean", recursive: true }), ""],
  [method("take", { visibility: "private" }), "should be private, but it is public"],
  [method("take", { parameters: 2 }), "should take 2 parameters"],
  [method("take", { recursive: true }), "should be recursive"],
  [method("label", { overrides: true }), ""],
  [method("balance", { overrides: true }), "should be an override"],
  [method("give", {}), "should have a method give"],
  [method("kinds", { loopsOver: "Kind" }), ""],
  [method("kind", { loopsOver: "Kind" }), "should loop over the values of Kind"],
  [rule({ file: "Teller", creates: "Account", calls: "Account.third" }), ""],
  [rule({ file: "Account", creates: "Base" }), "should create an object of Base"],
  [rule({ file: "Teller", calls: "Account.take" }), "should call Account.take"],
  [method("take", { bans: "Math.random" }), ""],
  [rule({ bans: ["Math.random"] }), "Your code should not use Math.random"],
  [rule({ file: "Account", header: { says: "the course", pattern: "cs ?101" } }), ""],
  [rule({ file: "Account", header: { says: "the author", pattern: "author" } }), "says the author"],
  [rule({ file: "Teller", header: { says: "the course", pattern: "cs ?101" } }), "there is no comment"],
  [{ compiles: true }, ""],
];

const checks = TABLE.map(([check], index) => ({ id: `row-${index}`, name: "A check", points: 1, ...check }));

// @quick: one grading in each language covers every kind of check.
for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    const student = SOURCES[language];
    const account = `Account${extension}`;
    const reference = {
      ...student,
      [account]: student[account]
        .replace(/class Account[^{]*\{/, `$& ${language === "java" ? "int" : ""} nothing() { return 1; }`)
        .replace("Total", "Sum")
        .replace(/return (.*random.*1);/, "return Math.min(4, $1);"),
    };
    let grade;
    beforeAll(async () => {
      grade = await gradeOf(labOf(`${SUBMIT}checks: ${JSON.stringify(checks)}`, reference), student);
    });

    test.each(TABLE.map(([check, message], index) => [JSON.stringify(check), message, index]))(
      "%s",
      (_, message, index) => {
        expect(grade.checks[index]).toMatchObject(
          message === "" ? { status: "passed" } : { status: "failed", message: expect.stringContaining(message) },
        );
      },
    );

    test("the simplest failing trial comes with its dice", () => {
      expect(grade.checks.find(({ message }) => message.includes("simplest")).evidence.dice).toBe("d6: 5");
    });
  });
}
