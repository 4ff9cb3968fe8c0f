import { expect, test } from "vitest";
import { Grader } from "../../harness/grading/grader.ts";
import { unmarkedReferenceOf } from "../../harness/languages/starter.ts";
import { toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";
import { shippedLab, submissionWith } from "./support.ts";

/** Each has a bug in TypeScript, the same bug in Java, and another bug in Java that fails the same check. */
const BUGS = [
  {
    what: "a suite",
    name: "letter-rack",
    check: "scoring",
    sample: ["Rack", "? 1 : 3", "? 1 : 2"],
    same: ["Rack", "? 3 : 1", "? 2 : 1"],
    other: ["Rack", "? 3 : 1", "? 4 : 1"],
  },
  {
    what: "a dialogue",
    name: "bank-account",
    check: "teller-pays",
    sample: ["Account", "-= amount", "+= amount"],
    same: ["Account", "-= amount", "+= amount"],
    other: ["Account", "-= amount", "= amount"],
  },
  {
    what: "a written file",
    name: "word-count",
    check: "stop-words",
    sample: ["WordCount", "!stopWords.includes(word)", "true"],
    same: ["WordCount", "!stopWords.contains(word)", "true"],
    other: ["WordCount", "!stopWords.contains(word)", '!word.equals("a")'],
  },
];

test.skipIf(!has("javac")).each(BUGS)("$what tells a known bug from another, between languages", async (bug) => {
  const { lab, variant } = shippedLab(bug.name, "java");
  const typescript = lab.variants.find(({ language }) => language === "typescript");
  variant.samples = [{ path: "sample", fails: [bug.check], review: [], explains: "Known." }];
  const readSample = async () => submissionWith(unmarkedReferenceOf(typescript), bug.sample);
  const grader = new Grader(lab, { toolchains: await toolchainsAt(), readSample });
  const resultOf = async (edit) =>
    (await grader.grade(submissionWith(unmarkedReferenceOf(variant), edit), ({ id }) => id === bug.check)).checks[0];
  const [same, other] = await Promise.all([bug.same, bug.other].map(resultOf)).finally(() => grader.close());
  expect(same).toMatchObject({ status: "failed", hint: "Known." });
  expect(other).toMatchObject({ status: "failed", hint: undefined });
});
