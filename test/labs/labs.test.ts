import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { unmarkedReferenceOf } from "../../harness/languages/starter.ts";
import { ROOT } from "../support/cli.ts";
import { idsWith, toolchainsAt } from "../support/grading.ts";
import { LAB_LANGUAGES, shippedLab, submissionWith } from "./support.ts";

const AUTOMATIC_POINTS = {
  "math-dice": 100,
  "dice-game": 75,
  "dice-roller": 95,
  "guessing-game": 22,
  "bank-account": 19,
  "word-count": 20,
  "letter-rack": 20,
};
const RELEASED = parse(readFileSync(path.join(ROOT, "test/fixtures/release-0.1.0/sample-grades.yaml"), "utf8"));

/** A grade as `sample-grades.yaml` gives it. */
function summaryOf({ state, score, maxScore, pendingPoints, checks }) {
  const summary = { state, score, maxScore, pendingPoints };
  for (const { id, status } of checks) if (status !== "passed") summary[status] = [...(summary[status] ?? []), id];
  return summary;
}

/** The other samples are classic mistakes, kept beside the spec. */
function isStudent(sample) {
  return sample.path.startsWith(path.join(ROOT, "submissions"));
}

describe.each(Object.entries(AUTOMATIC_POINTS))("%s", (name, points) => {
  test("the spec lists every student of the sample class", () => {
    const listed = shippedLab(name, "typescript")
      .variant.samples.filter(isStudent)
      .map((sample) => path.basename(sample.path));
    expect(listed).toEqual(readdirSync(path.join(ROOT, "submissions", name)).sort());
  });

  for (const { language, extension, skip } of LAB_LANGUAGES) {
    describe.skipIf(skip)(language, () => {
      const { lab, variant } = shippedLab(name, language);
      const samples = variant.samples
        .filter((sample) => readdirSync(sample.path).some((file) => file.endsWith(extension)))
        .map((sample) => ({ ...sample, id: path.basename(sample.path) }));
      let grader: Grader;
      beforeAll(async () => {
        grader = new Grader(lab, { toolchains: await toolchainsAt() });
      });
      afterAll(() => grader.close());

      test("the reference earns every automatic point", async () => {
        const grade = await grader.grade(submissionWith(unmarkedReferenceOf(variant)));
        expect(idsWith(grade, "failed", "blocked", "review", "error")).toEqual([]);
        expect(grade.score).toBe(points);
      });

      test.each(samples)("$id fails exactly $fails", async (sample) => {
        const grade = await grader.grade(await readSubmission(sample.path));
        expect(idsWith(grade, "failed", "blocked").sort()).toEqual(sample.fails.toSorted());
        expect(idsWith(grade, "review", "error").sort()).toEqual(sample.review.toSorted());
        if (name in RELEASED && isStudent(sample)) expect(summaryOf(grade)).toEqual(RELEASED[name][sample.id]);
      });
    });
  }
});
