import path from "node:path";
import { createColors } from "picocolors";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkWork, selectChecks } from "../../harness/authoring/own-work.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { gradeText } from "../../harness/reporters/terminal/grade.ts";
import { ROOT } from "../support/cli.ts";
import { toolchainsAt } from "../support/grading.ts";
import { LAB_LANGUAGES, shippedLab, submissionWith } from "./support.ts";

const RIGHT = { java: "sample-ada", typescript: "sample-ben" };
const FORMAT_HINT = "Two spaces";
const SEED_HINT = "fixed seed";

/** Each is one edit of right work. `first` is the first message, and `never` is what would mislead. */
const MISTAKES = {
  java: [
    {
      mistake: "a missing import",
      edit: ["SpecialDie", "import java.util.Collection;\n", ""],
      first: /^SpecialDie.java doesn't compile.*cannot find symbol: class Collection. Import it/s,
      never: "no public constructor",
    },
    {
      mistake: "a missing semicolon",
      edit: ["RegularDie", "return 1 + index;", "return 1 + index"],
      first: /^RegularDie.java doesn't compile.*';' expected.*\| return 1 \+ index\n/s,
    },
    {
      mistake: "a path with no return",
      edit: ["MathDice", "        return false;\n", ""],
      first: /^MathDice.java doesn't compile.*missing return statement/s,
      never: FORMAT_HINT,
    },
    {
      mistake: "recursion that gets no nearer its base case",
      edit: ["MathDice", "solve(product, index + 1)", "solve(product, index)"],
      first: /^A stack overflow in MathDice.solve.*never reaches its base case/s,
      never: FORMAT_HINT,
    },
    {
      mistake: "<= in a loop over an array",
      edit: ["MathDice", "i < target.length", "i <= target.length"],
      first: /^ArrayIndexOutOfBoundsException in MathDice.play.*\| target\[i\].roll\(\);/s,
      never: FORMAT_HINT,
    },
    {
      mistake: "an array that was never made",
      edit: ["MathDice", "        scoring = new Die[nScoring];\n", ""],
      first: /^NullPointerException in MathDice's constructor.*setAll\(scoring/s,
      never: "The constructors don't roll",
    },
    {
      mistake: "a parameter assigned to itself",
      edit: ["RegularDie", "this.sides = sides;", "sides = sides;"],
      first: /large.sides\(\) should return 20, but it returned 6.*The check called RegularDie.sides/s,
    },
    {
      mistake: "an index taken for a value",
      edit: ["RegularDie", "1 + index", "index"],
      first: /die.value\(\) should return 1, but it returned 0.*The check called RegularDie.value/s,
    },
    {
      mistake: "a method that isn't public",
      edit: ["MathDice", "public void play", "private void play"],
      first: /^MathDice has no public method play\(\).*\| private void play/s,
      never: FORMAT_HINT,
    },
    {
      mistake: "a file that is yet to be written",
      without: "RegularDie",
      first: /^RegularDie.java is missing.*Create RegularDie.java\./s,
      never: "handed in",
    },
    {
      mistake: "a legal answer refused",
      lab: "dice-roller",
      edit: ["DiceRoller", "howMany > 0", "howMany > 0 && howMany < 5"],
      first: /^The program draws nothing for the answer "5"/,
      never: SEED_HINT,
    },
  ],
  typescript: [
    {
      mistake: "a missing import",
      edit: ["MathDice", 'import { RegularDie } from "./RegularDie";\n', ""],
      first: /^MathDice.ts has a type error.*Cannot find name 'RegularDie'. Import it/s,
      never: "The constructors don't roll",
    },
    {
      mistake: "a missing brace",
      edit: ["SpecialDie", "return this.faces.length;\n  }", "return this.faces.length;"],
      first: /^SpecialDie.ts doesn't compile/,
    },
    {
      mistake: "a method that is named but not called",
      edit: ["Die", "that.value()", "that.value"],
      first: /^Die.ts has a type error.*right-hand side of an arithmetic operation.*that.value\)/s,
      never: "however many sides",
    },
    {
      mistake: "a field without this",
      edit: ["RegularDie", "1 + this.index", "1 + index"],
      first: /^RegularDie.ts has a type error.*Did you mean the instance member 'this.index'/s,
    },
    {
      mistake: "a missing return",
      edit: ["RegularDie", "return 1 + this.index", "1 + this.index"],
      first: /^RegularDie.ts has a type error.*must return a value/s,
    },
    {
      mistake: "a class that isn't exported",
      edit: ["RegularDie", "export class", "class"],
      first: /RegularDie.*export|RegularDie.ts' is not a module/s,
    },
    {
      mistake: "recursion that gets no nearer its base case",
      edit: ["MathDice", "this.#solve(product, index + 1)", "this.#solve(product, index)"],
      first: /^A stack overflow in MathDice.*never reaches its base case/s,
      never: FORMAT_HINT,
    },
    {
      mistake: "a range that leaves out its end",
      edit: ["RegularDie", "count >= 101", "count >= 100"],
      first: /new RegularDie\(100\).sides\(\) should not throw.*Hint: /s,
    },
    {
      mistake: "a subtraction the wrong way round",
      edit: ["Die", "this.value() - that.value()", "that.value() - this.value()"],
      first: /should return a negative number, but it returned 1.*called Die.compareTo.*2 on a die of 12 sides/s,
    },
    {
      mistake: "public attributes",
      edit: ["MathDice", /#(target|scoring)/g, "$1"],
      first: /MathDice.target should be private.*MathDice.scoring should be private/s,
    },
    {
      mistake: "an if without braces",
      edit: ["Die", /\{\n\s*return false;\n\s*\}/, "\n      return false;"],
      first: /Die.ts:\d+.*Put \{ and \} around the body/s,
    },
    {
      mistake: "a die that starts at 0",
      lab: "dice-roller",
      edit: ["DiceRoller", "randomInt(1, 7)", "randomInt(0, 6)"],
      first: /\b0\b/,
      never: SEED_HINT,
    },
  ],
};

for (const { language, skip } of LAB_LANGUAGES) {
  describe.skipIf(skip)(`a beginner's feedback in ${language}`, () => {
    const labs = new Map();
    beforeAll(async () => {
      for (const name of ["math-dice", "dice-roller"]) {
        const { lab } = shippedLab(name, language);
        const { files } = await readSubmission(path.join(ROOT, "submissions", name, RIGHT[language]));
        labs.set(name, { lab, files, grader: new Grader(lab, { toolchains: await toolchainsAt() }) });
      }
    });
    afterAll(() => Promise.all([...labs.values()].map(({ grader }) => grader.close())));

    async function feedbackOn({ lab: name = "math-dice", edit = undefined, without = "", only = undefined }) {
      const { lab, files, grader } = labs.get(name);
      const kept = files.filter((file) => !file.name.startsWith(`${without}.`));
      const work = await checkWork(lab, grader, submissionWith(kept, edit), selectChecks(lab, only));
      return { text: gradeText(work, createColors(false)), grade: work.grade };
    }

    test.each(MISTAKES[language])("names $mistake first, within a screen", async (row) => {
      const { text, grade } = await feedbackOn(row);
      expect(/^Fix this first:\n. (.*?\n)\n/ms.exec(text)?.[1]).toMatch(row.first);
      expect(text.split("\n").length).toBeLessThanOrEqual(40);
      const failures = JSON.stringify(grade.checks.filter(({ status }) => status !== "passed"));
      if (row.never !== undefined) expect(text + failures).not.toContain(row.never);
    });

    test("says what stands in the way of a part that passes", async () => {
      const { text } = await feedbackOn({ edit: ["MathDice", "return false;", "return fals;"], only: "Part 1" });
      expect(text).toMatch(/Fix this first:\n. MathDice.\w+ doesn't compile.*fals.*\. But the code doesn't compile\./s);
    });

    test("lists every finding of style, each with what to do", async () => {
      const edit = ["Die", /$/, `// ${"x".repeat(80)}\n`.repeat(60)];
      const { text } = await feedbackOn({ edit, only: "style" });
      expect(text.match(/Break it into shorter lines/g)).toHaveLength(60);
    });

    test("doesn't count points that wait for a person as lost", async () => {
      const { text, grade } = await feedbackOn({ lab: "dice-roller" });
      const outOf = grade.maxScore - 10;
      expect(text).toContain(` / ${outOf}. Nothing to fix here.\nNot in this score: 10 points marked by hand.`);
    });
  });
}
