import { describe, expect, test } from "vitest";
import { validateMutants } from "../../harness/authoring/validation/survivors.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { shippedLab } from "../labs/support.ts";
import { LANGUAGES, toolchainsAt } from "../support/grading.ts";

/** The survivors on the lines that hold some text, once these checks are taken out of a shipped spec. */
async function survivorsWithout(ids: string[], name: string, language: string, text: string) {
  const { lab, variant } = shippedLab(name, language);
  // Marking those lines alone as the students' spares the test all the other mutants.
  const mark = (line: string) => (line.includes(text) ? `// BEGIN SOLUTION\n${line}\n// END SOLUTION` : line);
  const referenceFiles = variant.referenceFiles.map((file) => {
    const lines = file.text.split("\n").map((line) => (/SOLUTION|STARTER/.test(line) ? "" : mark(line)));
    return { ...file, text: `${lines.join("\n")}// BEGIN SOLUTION\n// END SOLUTION\n` };
  });
  const weakened = {
    ...variant,
    referenceFiles,
    setAside: [],
    checks: variant.checks.filter(({ id }) => !ids.includes(id)),
  };
  const toolchains = await toolchainsAt();
  const grader = new Grader(lab, { toolchains });
  const progress = () => ({ step() {}, end() {} });
  const results = await validateMutants(weakened, { lab, toolchains, grader, jobs: 2, progress }).finally(() =>
    grader.close(),
  );
  return results.filter(({ status }) => status === "failed");
}

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    test("without the check of 100 sides, validation points at the upper bound", async () => {
      const survivors = await survivorsWithout(["hundred-sides"], "math-dice", language, "sides > 100");
      expect(survivors.map(({ diff }) => diff.after.trim())).toEqual([
        "if (sides < 2 || sides >= 100) {",
        "if (sides < 2 || sides > 99) {",
      ]);
      for (const { text } of survivors) expect(text).toContain(`RegularDie${extension}:`);
    });

    test("without the check of the reversed pair, validation points at the comparison", async () => {
      // Random games come upon reversed pairs too, so they have to go as well.
      const survivors = await survivorsWithout(["reversed-pair", "random-games"], "dice-game", language, "|| reversed");
      expect(survivors.map(({ diff }) => diff.after.trim())).toEqual(["return identical || false;"]);
      expect(survivors[0].text).toContain(`DiceGame${extension}:`);
    });
  });
}
