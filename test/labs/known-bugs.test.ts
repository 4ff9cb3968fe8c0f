import path from "node:path";
import { expect, test } from "vitest";
import { Grader } from "../../harness/grading/grader.ts";
import { unmarkedReferenceOf } from "../../harness/languages/starter.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { submissionOf, toolchainsAt } from "../support/grading.ts";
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

test.skipIf(!has("javac"))("JUnit 4's failures are known from a sample that vitest judged", async () => {
  const code = {
    "Pair.java": "public class Pair { static java.util.List<Integer> of() { return java.util.List.of(1, 2); } }",
    "Pair.ts": "export function of(): number[] { return [1, 2]; }",
  };
  const suite = { java: "PairTest.java", typescript: "pair.test.ts" };
  const checks = [{ id: "pair", name: "Pair", points: 1, suite }];
  const folder = folderOf({
    "lab.yaml": JSON.stringify({ formatVersion: 1, lab: "lab", reference: "reference", submit: ["Pair"], checks }),
    "reference/java/Pair.java": code["Pair.java"],
    "reference/typescript/Pair.ts": code["Pair.ts"],
    "pair.test.ts": `import { of } from "./Pair";
test("both", () => expect(of()).toEqual([1, 2]));
test("has two", () => expect(of().includes(2)).toBe(true));`,
    "PairTest.java": `import static org.junit.Assert.*;
public class PairTest {
  @org.junit.Test public void both() { assertEquals(java.util.List.of(1, 2), Pair.of()); }
  @org.junit.Test public void hasTwo() { assertTrue(Pair.of().contains(2)); }
}`,
  });
  const lab = loadLab(path.join(folder, "lab.yaml"));
  for (const variant of lab.variants)
    variant.samples = [{ path: "sample", fails: ["pair"], review: [], explains: "Known." }];
  const endingIn = (name, last) => submissionOf({ [name]: code[name].replace("2", last) });
  const grader = new Grader(lab, { toolchains: await toolchainsAt(), readSample: async () => endingIn("Pair.ts", 3) });
  const hintOf = async (last) => (await grader.grade(endingIn("Pair.java", last))).checks[0].hint;
  expect(await Promise.all([3, 4].map(hintOf)).finally(() => grader.close())).toEqual(["Known.", undefined]);
});
