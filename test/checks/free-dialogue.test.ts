import path from "node:path";
import { describe, expect, test } from "vitest";
import { loadLab } from "../../harness/spec/load.ts";
import { ROOT } from "../support/cli.ts";
import { gradeOf, LANGUAGES } from "../support/grading.ts";
import { EXTRA, filesOf, HANDS, ODD, RIGHT, WRONG, WRONG_IN } from "./dice-programs.ts";

const lab = loadLab(path.join(ROOT, "specs/dice-roller.yaml"));

for (const { language, skip } of LANGUAGES) {
  const judge = async (parts, only = undefined) => {
    const checks = (await gradeOf(lab, filesOf(language, parts), { only })).checks.filter(
      ({ kind }) => kind === "behaviour",
    );
    const said = (...statuses) =>
      checks
        .filter((check) => !check.extraCredit && statuses.includes(check.status))
        .map(({ id, message }) => `${id}: ${message}`);
    return { checks, said, extra: checks.find(({ extraCredit }) => extraCredit) };
  };

  // The judge sees only transcripts, so a share of the table is enough to show that it works in a second language.
  const rowsOf = (table) => Object.entries(table).filter((_, index) => language === "typescript" || index % 4 === 0);

  describe.skipIf(skip).concurrent(language, () => {
    test.each(rowsOf(RIGHT))("passes %s", async (_, parts) => {
      const { said, extra } = await judge(parts);
      expect(said("failed", "blocked", "review", "error")).toEqual([]);
      expect(extra.status).not.toBe("passed");
    });

    test.each(rowsOf(EXTRA))("gives the extra credit for %s", async (_, parts) => {
      const { checks } = await judge(parts);
      expect(checks.map(({ message }) => message).filter(Boolean)).toEqual([]);
    });

    test.each(rowsOf(HANDS))("sees the hand kept in %s", async (_, parts) => {
      const { checks } = await judge(parts, "third-roll");
      expect(checks[0]).toMatchObject({ status: "passed", message: "" });
    });

    test.each(rowsOf(ODD))("never fails %s", async (_, parts) => {
      const { said, checks } = await judge(parts);
      expect(said("failed", "blocked", "error")).toEqual([]);
      expect(checks.filter(({ status, evidence }) => status === "review" && !evidence.transcript)).toEqual([]);
    });

    test.each([...rowsOf(WRONG), ...Object.entries(WRONG_IN[language])])("fails %s", async (_, [parts, id, words]) => {
      const { checks } = await judge(parts, id);
      expect(checks[0]).toMatchObject({
        status: "failed",
        message: expect.stringContaining(words),
      });
    });
  });
}
