import { beforeAll, describe, expect, test } from "vitest";
import { Grader } from "../../harness/grading/grader.ts";
import { LANGUAGES, labOf, submissionOf, toolchainsAt } from "../support/grading.ts";
import { sourcesOf } from "./values-programs.ts";

const call = (code: string | object, expected: object = { matchesReference: true }, more = {}) => ({
  steps: ["const card = new Card(12)", { call: code, ...expected }],
  ...more,
});
const SET_AGE = { java: "card.setAge(-1)", typescript: "card.years = -1" };
const REFUSAL = { java: "IllegalArgumentException", typescript: "RangeError" };

/** A check that the right student passes, what it tells the wrong one, and its language if it has only one. */
const TABLE: [object, string, string?][] = [
  [call("Work.size()"), '["b"]'],
  [call("Work.size()", { returns: { width: 4, tags: ["a"] } }), '["b"]'],
  [call("Work.size()", { equals: { java: 'new Size(4, ["a"])', typescript: '{ width: 4, tags: ["a"] }' } }), '["b"]'],
  [call("Work.stock()"), "x"],
  [call("Work.stock()", { returns: { inks: 1, pens: 2 } }), "x"],
  [call("Work.none()"), '""'],
  [call("Work.none()", { is: "undefined" }), '""'],
  [call("Work.none()", { returns: null }), 'Optional[""]', "java"],
  [call("Work.due()"), "2027-03-06"],
  [call("Work.due()", { equals: { java: "LocalDate.of(2027, 3, 5)", typescript: 'new Date("2027-03-05")' } }), "03-06"],
  [call("Work.due()", { equals: "java.time.LocalDate.of(2027, java.time.Month.MARCH, 5)" }), "03-06", "java"],
  [call("Work.due()", { returns: { year: 2027, dayOfMonth: 5 } }), ".dayOfMonth should be 5, but it is 6", "java"],
  [call("Work.label()"), "room 256"],
  [call("Work.label()", { matches: "m 255$" }), "should match /m 255$/"],
  [call("Work.shelf()"), "slot should be 1, but it is 2"],
  [call("Work.upTo(200_000)"), "[199999] should be 1, but it is 2"],
  [call("Work.huge(2_000_001)"), "too large to compare (over 2 million items"],
  [call("Work.wrap(20_000)"), "(20000 levels down) should be 7, but it is 8"],
  [call("Work.ring()"), "[1] should be 1, but it is 2"],
  [call("Work.chain(5000)"), ".item (5000 levels down) should be 0, but it is 9"],
  [call("Work.pairs(10_000)"), "should hold [0, 0], but it doesn't"],
  [call("Work.bySize()"), "should hold [Size {width: 2, tags: null}, 2]", "java"],
  [call("Work.bySize()"), "it returned {{width: 1}: 1, {width: 2}: 3}", "typescript"],
  [call("card"), ".getAge() should be 12, but it is 13"],
  [call("card", { returns: { holder: "Ada", adult: false, twin: { age: 12 } } }), ".twin.age should be 12"],
  [
    { steps: ["const c = new Card(1)", { call: "c", returns: { next: 0, age: 1 } }, { call: "c.next()", returns: 0 }] },
    ".age should be 1",
  ],
  [call("card.touch()", { is: "card" }), "the very same object as card"],
  [call("Optional.of(card.touch())", { is: "card" }), "the very same object as card", "java"],
  [call("card", { equals: "new Card(12)" }), "a value that equals new Card(12)"],
  [call(SET_AGE, { throws: REFUSAL, message: "No age of -1" }), 'should be "No age of -1", but it is "Bad -1"'],
  [call(SET_AGE, { throws: REFUSAL, matches: "^No age" }), "should match /^No age/"],
  [call("Work.leaves([1, [2, [3, 4]], []])", { returns: 4 }), "returned 8"],
  [call('Work.total({ a: [1, 2.5], "b c": [] })', { returns: 3.5 }), "returned 4.5"],
  [call('Work.total(new Map([["a", [1]]]) as Map<String, List<Double>>)', { returns: 1 }), "returned 2", "java"],
  [call("Work.sum(10n, 2e-9, 0xff, 1_000)", { returns: 1267 }), "returned 1268"],
  [call("Work.twice(10n)", { returns: 20 }), "returned 40"],
  [call("Work.twice(50000000000000000000n)", { equals: "100000000000000000000n" }), "returned 200000000000000000000"],
  [call("Work.isNone(undefined)", { returns: true }), "returned false"],
  [call("Work.fits(/^ab$/i)", { returns: true }), "returned false"],
  [call("Work.greet()"), 'should be "Hi", but it is "Ho"'],
  [call("Work.area()", { prints: "49" }, { input: ["7"], ignore: ["wording"] }), "14"],
  [call("new Stack().size()", { returns: 0 }), "Stack"],
  [call("new Point().getX()", { returns: 0 }), "There is no class called Point.", "java"],
];

/** Checks that no student could pass, and what they say. */
const FAULTS: [object, string][] = [
  [call("Wrok.size()", { returns: 1 }), "Wrok"],
  [call("Work.sise()", { returns: 1 }), "sise"],
  [call("Work.size()", { throws: "RangeErorr" }), "RangeErorr"],
  [call("Work.size()", { is: "Knid.BIG" }), "Knid"],
  [call("Work.size()", { equals: "Daet.of(1)" }), "Daet"],
  [call("Work.upTo(2_000_001)"), "too large to compare"],
];

const checksOf = (checks: object[]) =>
  JSON.stringify(checks.map((check, index) => ({ id: `row-${index}`, name: "A check", points: 1, ...check })));

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    const rows = TABLE.filter(([, , only = language]) => only === language);
    let right;
    let wrong;
    let problems;
    beforeAll(async () => {
      const checks = checksOf([...rows, ...FAULTS].map(([check]) => check));
      const heading = "submit: [Work, Stack]\nprovided: [Shelf]\nlimits: { seconds: 10 }";
      const lab = labOf(`${heading}\nchecks: ${checks}`, sourcesOf(language, "reference"));
      const grader = new Grader(lab, { toolchains: await toolchainsAt() });
      right = (await grader.grade(submissionOf(sourcesOf(language, "right")))).checks;
      wrong = (await grader.grade(submissionOf(sourcesOf(language, "wrong")))).checks;
      problems = await grader.problemsOf(lab.variants[0]);
      await grader.close();
    });

    test.each(rows.map(([check, message], index) => [JSON.stringify(check), message, index]))("%s", (_, says, at) => {
      expect(right[at]).toMatchObject({ status: "passed", message: "" });
      expect(wrong[at]).toMatchObject({ status: "failed", message: expect.stringContaining(says) });
    });

    test.each(FAULTS.map(([, says], index) => [says, rows.length + index]))("%s is the spec's fault", (says, at) => {
      expect(right[at]).toMatchObject({ status: "error", message: expect.stringContaining(says) });
    });

    test("a check that compares content has no problem", () => {
      expect(problems).toEqual([]);
    });

    test("a matchesReference that compares nothing is a problem of the lab", async () => {
      const source =
        language === "java"
          ? `public class Box {
              private int size;
              static int read() throws Exception { return new java.io.FileReader("in.txt").read(); }
              public static void main(String[] args) { try { read(); } catch (Exception e) { System.out.println("Can't open it."); } }
            }`
          : `import { readFileSync } from "node:fs";
            export class Box { private size = 0; static read() { return readFileSync("in.txt")[0]; } }
            try { Box.read(); } catch { console.log("Can't open it."); }`;
      const matching = (code: string) => ({ steps: [{ call: code, matchesReference: true }] });
      const opening = [matching("Box.read()"), { run: "Box", matchesReference: true }];
      const supplied = opening.map((check) => ({ ...check, files: { "in.txt": "a" } }));
      const checks = checksOf([matching("new Box()"), ...opening, ...supplied]);
      const lab = labOf(`submit: [Box]\nchecks: ${checks}`, { [`Box${extension}`]: source });
      const grader = new Grader(lab, { toolchains: await toolchainsAt() });
      expect(await grader.problemsOf(lab.variants[0]).finally(() => grader.close())).toEqual([
        expect.stringMatching(/^In row-0, .* nothing of new Box\(\) but its class/),
        expect.stringMatching(/^In row-1, .* failing to open a file/),
        expect.stringMatching(/^In row-2, .* failing to open a file/),
      ]);
    });
  });
}
