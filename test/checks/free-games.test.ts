import { beforeAll, describe, expect, test } from "vitest";
import { gradeOf, LANGUAGES, labOf } from "../support/grading.ts";
import { GAMES, programOf } from "./game-programs.ts";

const ROWS = Object.entries(GAMES)
  .flatMap(([game, { programs, ...keys }]) =>
    Object.entries(programs).map(([name, [body, status, says = ""]]) => ({ game, name, keys, body, status, says })),
  )
  .map((row, index) => ({ ...row, id: `game-${index}`, run: `Game${index}` }));

for (const { language, extension, skip } of LANGUAGES) {
  // The judge sees only transcripts, so a share of the table is enough to show that it works in a second language.
  const rows = ROWS.filter((_, index) => language === "typescript" || index % 3 === 0);

  describe.skipIf(skip)(language, () => {
    let checks;
    beforeAll(async () => {
      const files = Object.fromEntries(rows.map(({ run, body }) => [run + extension, programOf(language, run, body)]));
      const specs = rows.map(({ id, run, keys }) => ({ id, name: id, points: 1, run, ...keys }));
      const lab = labOf(`submit: [${rows.map(({ run }) => run)}]\nchecks: ${JSON.stringify(specs)}`, files);
      ({ checks } = await gradeOf(lab, files));
    });

    test.each(rows)("$game, $name: $status", ({ id, status, says }) => {
      const check = checks.find((one) => one.id === id);
      expect(`${check.status}: ${check.message}`).toMatch(new RegExp(`^${status}: .*${says}`));
    });
  });
}
