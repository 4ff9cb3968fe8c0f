import { Type } from "@sinclair/typebox";
import { HarnessError } from "../../model/errors.ts";
import { oneOrMore, text } from "../../model/spec-schema.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { FILE_KEYS, readFiles, readWrites, WRITES_KEYS, withNeedsOfFiles } from "../shared/file-keys.ts";
import { COMPARISON_KEYS, DICE_KEYS, INPUT_KEYS, readComparison, readDice, readInput } from "../shared/keys.ts";
import { NO_REFERENCE_ANSWER } from "../shared/trials.ts";
import { answerOfTest } from "./answer.ts";
import { type SuiteCase, testsOf } from "./find.ts";
import { judgeTest } from "./judge.ts";

/** Runs an instructor's own JUnit, vitest or Jest tests, each from fresh state. */
export const suite: CheckKind = defineKind({
  key: "suite",
  category: "behaviour",
  keys: {
    suite: text("A JUnit class, or a vitest or Jest file."),
    tests: oneOrMore(Type.String({ description: "A test's name, in which `*` stands for any text." })),
    ...INPUT_KEYS,
    ...FILE_KEYS,
    ...WRITES_KEYS,
    ...COMPARISON_KEYS,
    ...DICE_KEYS,
  },
  read: (check, context): SuiteCase => ({
    suite: context.readSuite("suite"),
    tests: check
      .get("tests")
      ?.items()
      .map((pattern) => pattern.text),
    quotesSuite: check.children.get("hidden")?.value !== true,
    input: readInput(check),
    comparison: readComparison(check),
    ...readDice(check),
    ...readFiles(check),
    ...readWrites(check),
  }),
  async split(one, built) {
    const tests = await testsOf(one, built);
    return tests.map((test) => ({ name: test.name, one: { ...one, tests: undefined, test } }));
  },
  judge: judgeTest,
  answerOf: answerOfTest,
  needs: (one) => withNeedsOfFiles(one, { reference: true }),
  async problems(one, reference) {
    try {
      await testsOf(one, await reference());
      return [];
    } catch (error) {
      if (!(error instanceof HarnessError) || !error.message.startsWith(NO_REFERENCE_ANSWER)) throw error;
      return [`the suite can't be used. ${error.message.slice(NO_REFERENCE_ANSWER.length).trim()}`];
    }
  },
});
