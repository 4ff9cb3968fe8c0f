import { beforeAll, describe, expect, test } from "vitest";
import { gradeOf, LANGUAGES, labOf } from "../support/grading.ts";

/** A class in code that both languages share. `below(n)` draws from 0 to n - 1. */
function dieOf(name: string, language: string, roll: string, made = "0"): string {
  const [draw, first] = [roll, made].map((code) =>
    code.replace(
      /below\((\d+)\)/g,
      language === "java" ? "new java.util.Random().nextInt($1)" : "Math.floor(Math.random() * $1)",
    ),
  );
  return language === "java"
    ? `public class ${name} {\n private int face = ${first};\n public int roll() {\n${draw}\n}\n public int two() { return 10 * roll() + roll(); } }`
    : `export class ${name} {\n private face = ${first};\n roll(): number {\n${draw}\n}\n two() { return 10 * this.roll() + this.roll(); } }`;
}

const USUAL = "return below(6) + 1;";
const faces = (...n: number[]) => ({ each: { n }, dice: [{ d6: "$n" }], call: "roll()", returns: "$n" });
const ALL = faces(1, 2, 3, 4, 5, 6);
const TWO = { dice: [{ d6: [2, 5] }], call: "two()", returns: 25 };
const TRIALS = { dice: ["d6"], trials: 10, call: "two()", matchesReference: true };
const BEST = { dice: [{ d6: [2, 6] }], call: "roll()", returns: 6 };
const REDRAWS = "var x = 0; while (x == 0) x = below(7); return x;";

/** The body of `roll`, what a new die shows, the check and its status. */
const TABLE: [string, string, Record<string, unknown>, string][] = [
  ["return 6 - below(6);", "0", ALL, "passed"],
  ["return 6 - below(6);", "0", TRIALS, "passed"],
  [REDRAWS, "0", ALL, "passed"],
  [REDRAWS, "0", TRIALS, "passed"],
  ["var x = below(6); return x == 0 ? 6 : x;", "0", TWO, "passed"],
  ["var x = 9; while (x > 5) x = below(8); return x + 1;", "0", ALL, "passed"],
  [USUAL, "below(6) + 1", ALL, "passed"],
  [USUAL, "below(6) + 1", TRIALS, "passed"],
  ["return 6 - below(6);", "6 - below(6)", TWO, "passed"],
  ["below(6); return below(6) + 1;", "0", TWO, "passed"],
  ["return 3 * below(2) + below(3) + 1;", "0", faces(2), "review"],
  ["return below(2) == 0 ? 0 : 1;", "0", { dice: [{ d2: 1 }], call: "roll()", returns: 0 }, "passed"],
  ["return below(2) == 0 ? 1 : 0;", "0", { dice: [{ d2: 1 }], call: "roll()", returns: 0 }, "review"],
  ["var face = 6 - below(6); return 10 - face;", "0", { ...faces(2), returns: 8 }, "review"],
  // Counted down, each of these faces would come out right by chance.
  ["return below(6);", "0", faces(3), "failed"],
  ["return 5 - below(6);", "0", faces(2), "failed"],
  ["return 5 - below(5);", "0", faces(1), "failed"],
  ["return 7 - below(7);", "0", faces(1), "failed"],
  ["var x = below(7); return x == 0 ? 6 : x;", "0", faces(1), "failed"],
  ["return below(5) + 1;", "below(5) + 1", faces(6), "failed"],
  ["return Math.max(below(6), below(6)) + 1;", "0", faces(6), "failed"],
  // The third die changes nothing in this game, and the first is ignored.
  ["return Math.max(Math.max(below(6), below(6)), below(6)) + 1;", "0", BEST, "failed"],
  ["below(6); return below(6) + 1;", "0", { ...BEST, dice: [{ d6: [6, 2] }] }, "failed"],
  ["return below(6) + 1 >= 5 ? 1 : 0;", "0", { dice: [{ d6: 5 }], call: "roll()", returns: 0 }, "failed"],
];

const READERS = {
  java: [
    "var in = new java.util.Scanner(System.in);\nin.nextInt();\nin.nextInt();",
    "var in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));\nin.readLine();\nin.readLine().trim();",
    'var in = new java.util.Scanner(System.in);\nwhile (true) try { System.out.print("Number? "); in.nextInt(); } catch (Exception e) {}',
    "var in = new java.util.Scanner(System.in);\nwhile (in.hasNext()) in.next();\nnew java.util.LinkedList<String>().getFirst();",
  ],
  typescript: [
    'import { createInterface } from "node:readline/promises";\nconst io = createInterface(process.stdin, process.stdout);\nawait io.question("A? ");\nawait io.question("B? ");\nconsole.log("Done");',
    'import sync from "prompt-sync";\nsync()("A? ");\nsync()("B? ").trim();',
    'import sync from "prompt-sync";\nwhile (sync()("Number? ") !== "q");',
    'import { readFileSync } from "node:fs";\nreadFileSync(0);\nthrow new Error("Empty");',
  ],
};

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    let results: Record<string, { status: string; message: string }>;
    beforeAll(async () => {
      const program = (name: string, code: string) =>
        language === "java"
          ? `public class ${name} { public static void main(String[] args) throws Exception {\n${code} } }`
          : code;
      const readers = READERS[language].map((code, at) => [`R${at}${extension}`, program(`R${at}`, code)]);
      const filesOf = (isReference: boolean) =>
        Object.fromEntries([
          ...TABLE.map(([roll, made], at) => [
            `D${at}${extension}`,
            isReference ? dieOf(`D${at}`, language, USUAL) : dieOf(`D${at}`, language, roll, made),
          ]),
          ...readers,
        ]);
      const checks = [
        ...TABLE.map(([, , { call, returns, matchesReference, ...rest }], at) => ({
          id: `d${at}`,
          steps: [`const die = new D${at}()`, { call: `die.${call}`, returns, matchesReference }],
          ...rest,
        })),
        ...readers.map((_, at) => ({ id: `r${at}`, run: `R${at}`, input: [1], matches: "Done" })),
      ].map((check) => ({ name: "A check", points: 1, ...check }));
      const submit = Object.keys(filesOf(true)).map((name) => name.replace(extension, ""));
      const lab = labOf(
        `limits: { outputKb: 4 }\nsubmit: [${submit}]\nchecks: ${JSON.stringify(checks)}`,
        filesOf(true),
      );
      const all = await gradeOf(lab, filesOf(false));
      results = Object.fromEntries(all.checks.map((check) => [check.id, check]));
      // How a student draws is read from all the source, so the last two rows are graded without the other classes.
      for (const at of [TABLE.length - 2, TABLE.length - 1]) {
        const name = `D${at}${extension}`;
        const alone = await gradeOf(lab, { [name]: filesOf(false)[name] }, { only: `d${at}` });
        results[`d${at}`] = alone.checks.find(({ id }) => id === `d${at}`);
      }
    });

    test.each(TABLE.map(([roll, made, , status], at) => ({ roll, made, status, at })))(
      "$at $roll, made with $made: $status",
      ({ status, at }) => expect(results[`d${at}`].status, results[`d${at}`].message).toBe(status),
    );

    test.each([0, 1, 2])("program %i is told that it asks for more input", (at) => {
      expect(results[`r${at}`].status).toBe("failed");
      expect(results[`r${at}`].message).toMatch(/^The program asks for more input than this check has/);
      expect(results[`r${at}`].message).not.toContain("crashed");
    });

    test("a crash after reading to the end of the input is still a crash", () => {
      expect(results.r3.message).toContain("crashed with");
    });

    test("dice from 0 fail, though a pair counted down would come out right", async () => {
      const files = (add: string) => ({
        [`D${extension}`]: dieOf(
          "D",
          language,
          `var a = below(6)${add};\nvar b = below(6)${add};\nreturn a == b ? 4 * a : a + b;`,
        ),
      });
      const check = "{ id: a, name: A, points: 1, dice: [d6: [3, 3]], steps: [{ call: new D().roll(), returns: 12 }] }";
      const lab = labOf(`submit: [D]\nchecks: [${check}]`, files(" + 1"));
      expect((await gradeOf(lab, files(""))).checks[0].status).toBe("failed");
    });

    test("a draw on a line of the starter is taken as scripted", async () => {
      const text = `${dieOf("D", language, "return 6 - below(6);")}\n// BEGIN SOLUTION\n// END SOLUTION\n`;
      const check = "{ id: a, name: A, points: 1, dice: [d6: 1], steps: [{ call: new D().roll(), returns: 1 }] }";
      const files = { [`D${extension}`]: text };
      expect((await gradeOf(labOf(`submit: [D]\nchecks: [${check}]`, files), files)).checks[0].status).toBe("failed");
    });
  });
}
