import { describe, expect, test } from "vitest";
import { byCause } from "../../harness/reporters/causes.ts";
import { gradeOf, idsWith, LANGUAGES, labOf } from "../support/grading.ts";
import { SOURCES, SUBMIT } from "./bank.ts";

const SPEC = `${SUBMIT}checks:
  - { id: balance, name: n, points: 1, steps: [{ call: new Account(3).balance(), returns: 3 }] }
  - { id: label, name: n, points: 1, steps: [{ call: new Account(3).label(), matchesReference: true }] }
  - { id: teller, name: n, points: 1, run: Teller, input: 3, matches: third }
  - { id: teller-again, name: n, points: 1, run: Teller, input: 6, matches: third }
  - { id: client, name: n, points: 1, structure: { file: Teller, creates: Account } }
  - { id: kind, name: n, points: 1, structure: { enum: Kind } }
  - { id: compiles, name: n, points: 1, compiles: true }
`;

// @quick: a few gradings cover work that is missing or does not compile.
for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    const sources = SOURCES[language];
    const [account, teller] = [`Account${extension}`, `Teller${extension}`];
    const lab = labOf(SPEC, sources);

    test("a missing file blocks only the checks that need it, and is said once", async () => {
      const { [teller]: _, ...rest } = sources;
      const grade = await gradeOf(lab, rest);
      expect(idsWith(grade, "blocked")).toEqual(["teller", "teller-again", "client", "compiles"]);
      expect(grade.score).toBe(3);
      expect(byCause(grade.checks).map(([{ message }]) => message)).toEqual([expect.stringContaining(teller)]);
    });

    test("a file that can't be parsed blocks only its checks, at the student's line", async () => {
      const grade = await gradeOf(lab, { ...sources, [teller]: "\n\nclass Teller {{{ ) " });
      expect(idsWith(grade, "passed")).toEqual(["balance", "label", "kind"]);
      expect(grade.checks[2]).toMatchObject({ status: "blocked", message: expect.stringContaining(`${teller}:3`) });
      expect(byCause(grade.checks)).toHaveLength(1);
    });

    test("a type error in one method leaves the others gradable", async () => {
      const grade = await gradeOf(lab, {
        ...sources,
        [account]: sources[account].replace(/return "Account of " \+ /, "return "),
      });
      expect(idsWith(grade, "failed", "blocked")).toEqual(["label", "compiles"]);
      expect(grade.checks.at(-1).message).toContain(`${account}:9`);
    });

    test("a reference that breaks is our error, and nobody's zero", async () => {
      const broken = labOf(SPEC, { ...sources, [account]: "class {" });
      const grade = await gradeOf(broken, sources);
      expect(idsWith(grade, "error")).toEqual(["label"]);
      expect(grade).toMatchObject({ state: "error", score: null });
    });
  });
}
