import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parseAction } from "../../harness/checks/steps/parse.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { starterOf, unmarkedReferenceOf } from "../../harness/languages/starter.ts";
import { drawOf } from "../../harness/model/dice.ts";
import { ROOT } from "../support/cli.ts";
import { toolchainsAt } from "../support/grading.ts";
import { LAB_LANGUAGES, shippedLab, submissionWith } from "./support.ts";

const SOLVED = [
  { target: [1, 5], scoring: [2, 6, 6], result: undefined },
  { target: [10, 5], scoring: [2, 4, 3], result: undefined },
  { target: [5, 1], scoring: [3, 2, 4], result: "MINUS  PLUS" },
  { target: [5, 5], scoring: [5, 2, 1], result: "POWER  TIMES" },
  { target: [10, 1, 10], scoring: [1, 5, 5, 2], result: "TIMES  PLUS  POWER" },
  { target: [1, 1, 11], scoring: [3, 5, 4, 5], result: "MINUS  POWER  MINUS" },
];

/** For each kind of rule, the one change that makes a passing sample break it. */
const STYLE = {
  typescript: {
    passing: "sample-ben",
    failing: [
      ["docComments", "SpecialDie", "/** A die with any values. */\n", ""],
      ["docComments", "MathDice", "  /** Chooses the operator at this index. */\n", ""],
      ["lineLength", "Die", "Rolls the die.", "x".repeat(72)],
      ["useBlockStatements", "MathDice", "{\n      die.roll();\n    }", "die.roll();"],
      ["useNamingConvention", "MathDice", /chosen/g, "chosen_ones"],
    ],
  },
  java: {
    passing: "sample-ada",
    failing: [
      ["MissingJavadocMethod", "MathDice", "    /** Chooses the operator at this index. */\n", ""],
      ["MissingJavadocType", "SpecialDie", /\/\*\*\n.*?\*\/\n/s, ""],
      ["JavadocType", "Die", " * @author Ada Sample\n", ""],
      ["JavadocType", "Die", " * @version 1\n", ""],
      ["LineLength", "Die", "Rolls the die.", "x".repeat(70)],
      ["Indentation", "Die", "        return value();", "      return value();"],
      ["FileTabCharacter", "Die", "        return value();", "\treturn value();"],
      ["NeedBraces", "MathDice", "{\n            scoring[i].roll();\n        }", "scoring[i].roll();"],
      ["ParameterName", "Die", /seed\)/g, "Seed)"],
      ["ConstantName", "RegularDie", /MOST_SIDES/g, "mostSides"],
    ],
  },
};

/** Faults that show only with particular dice, each with the check that has those dice. */
const SLIPS = {
  typescript: [
    [
      "equals-other",
      "Die",
      /equals\(\w+: unknown\)[^{]*\{/,
      (head) => `${head} if (arguments[0] !== null) arguments[0].index;`,
    ],
  ],
  java: [
    [
      "compare-to-special",
      "Die",
      "- that.value()",
      "- that.value() + (value() == that.value() ? index - that.index : 0)",
    ],
    [
      "equals-not-value",
      "Die",
      "((Die) that).index",
      "((Die) that).index && (this instanceof RegularDie || sides() == ((Die) that).sides())",
    ],
    ["special-die-collection", "SpecialDie", "values.stream()", "values.stream().distinct()"],
  ],
};

for (const { language, skip } of LAB_LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    const { lab, variant } = shippedLab("math-dice", language);
    let grader: Grader;
    beforeAll(async () => {
      grader = new Grader(lab, { toolchains: await toolchainsAt() });
    });
    afterAll(() => grader.close());

    async function referenceText(steps: string[], script?: object) {
      const task = { kind: "calls", actions: [...steps, "game.play()", "game.toString()"].map(parseAction) };
      const [{ outcomes }] = await grader
        .answersOf(variant)
        .run([{ task, input: [], afterInput: "close", launch: 1, script }]);
      return outcomes.at(-1).value.value;
    }

    async function lint(files, edit?) {
      const { checks } = await grader.grade(submissionWith(files, edit), ({ id }) => id === "style");
      return checks[0];
    }

    test.each(SOLVED)(
      "the reference solves $target from $scoring with $result",
      async ({ target, scoring, result }) => {
        const draws = [...target.map((face) => drawOf(face, 12)), ...scoring.map((face) => drawOf(face, 6))];
        const dice = `Target dice:\n  ${target.join("  ")}\nScoring dice:\n  ${scoring.join("  ")}\n`;
        const text = await referenceText([`const game = new MathDice(${target.length}, ${scoring.length})`], { draws });
        expect(text).toBe(result === undefined ? dice : `${dice}Result:\n  ${result}\n`);
      },
    );

    if (language === "java") {
      test("Die.test(2) gives the example in the instructions", async () => {
        expect(await referenceText(["Die.test(2)", "const game = new MathDice()"])).toBe(
          "Target dice:\n  5  1\nScoring dice:\n  3  2  4\nResult:\n  MINUS  PLUS\n",
        );
      });
    }

    test("Part 1 earns all its points before MathDice is written", async () => {
      const files = unmarkedReferenceOf(variant).filter(({ name }) => !name.startsWith("MathDice"));
      const grade = await grader.grade(submissionWith(files), ({ part }) => part === "Part 1");
      expect([grade.score, grade.maxScore]).toEqual([52, 52]);
    });

    test("the starter, and the reference with its markers, have no style findings", async () => {
      const toolchains = await toolchainsAt();
      const rest = unmarkedReferenceOf(variant).filter(({ name }) => /^(Regular|Special)/.test(name));
      expect((await toolchains.of(language).build(starterOf(variant), variant.provided)).errors).toEqual([]);
      expect(await lint([...starterOf(variant), ...rest])).toMatchObject({ status: "passed" });
      expect(await lint(variant.referenceFiles)).toMatchObject({ status: "passed" });
    });

    async function statusOf(check, edit) {
      const { files } = await readSubmission(path.join(ROOT, "submissions/math-dice", STYLE[language].passing));
      const { checks } = await grader.grade(submissionWith(files, edit), ({ id }) => id === check);
      return checks[0].status;
    }

    test.each(SLIPS[language])("%s catches a slip in %s", async (check, ...edit) => {
      expect(await statusOf(check, edit)).toBe("failed");
    });

    if (language === "java") {
      test("a bug whose sample is in TypeScript is explained, though it ends in a division by zero", async () => {
        const explaining = new Grader(lab, { toolchains: await toolchainsAt(), readSample: readSubmission });
        const work = submissionWith(unmarkedReferenceOf(variant), ["RegularDie", "index + 1", "index"]);
        const { checks } = await explaining.grade(work, ({ id }) => id === "solves").finally(() => explaining.close());
        expect(checks[0].hint).toContain("every die is 1 too low");
      });

      test("a constructor may take a wider collection", async () => {
        const edit = ["SpecialDie", "Collection<Integer>", "Collection<? extends Integer>"];
        expect(await statusOf("special-die-structure", edit)).toBe("passed");
      });
    }

    if (language === "typescript") {
      test("a beginner's right solution, written into the starter, passes the gate", async () => {
        const imports = (files) =>
          files.find(({ name }) => name === "MathDice.ts").text.match(/^import.*Operator.*/m)[0];
        expect(imports(starterOf(variant))).toBe(imports(unmarkedReferenceOf(variant)));
        const habits = [
          [/for \(const die of this.scoring\) \{[^}]*\}/, "this.scoring.forEach((die) => die.roll());"],
          ["const result = this.result as Operator[]", "let result = this.result!"],
          ["total === product", "total == product"],
          [/ *\/\*\* (Puts dice in order|Whether the other is|The class, the number).*\n/g, ""],
          ["other: unknown", "other: any"],
          ["if (sides < 2 || sides > 100)", "const MOST = 100;\n    if (sides < this.LEAST || sides > MOST)"],
          ["readonly #sides: number;", "readonly #sides: number;\n  private readonly LEAST = 2;"],
        ];
        let files = unmarkedReferenceOf(variant);
        for (const [from, to] of habits) {
          const { name } = files.find(({ text }) => text.replace(from, to) !== text);
          ({ files } = submissionWith(files, [name.replace(".ts", ""), from, to]));
        }
        const { checks } = await grader.grade(submissionWith(files), ({ id }) =>
          ["style", "compiles", "solves"].includes(id),
        );
        expect(checks.map(({ message }) => message)).toEqual(["", "", ""]);
      });
    }

    test.each(STYLE[language].failing)("the gate fails on %s in %s", async (rule, ...edit) => {
      const { files } = await readSubmission(path.join(ROOT, "submissions/math-dice", STYLE[language].passing));
      const { status, evidence } = await lint(files, edit);
      expect(status).toBe("failed");
      expect(evidence.findings).toContainEqual(expect.objectContaining({ rule: expect.stringContaining(rule) }));
    });
  });
}
