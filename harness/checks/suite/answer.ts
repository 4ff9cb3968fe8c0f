import type { TestFailure } from "../../model/suite.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { endingAnswer, filesAnswer, thrownAnswer } from "../shared/answers.ts";
import { runsOf } from "../shared/trials.ts";
import { runOf, type SuiteCase } from "./find.ts";

/** What the failed assertion of one test expected and got, or else what it threw or said. */
export async function answerOfTest(one: SuiteCase, built: BuiltSubmission): Promise<unknown> {
  const { test, writes = [], comparison } = one;
  if (test === undefined) return undefined;
  // A JUnit test called testAddsOne and a vitest test called "adds one" are the same test.
  const name = test.name.toLowerCase().replace(/^test|[^\p{L}\d]/gu, "");
  return (await built.run(runsOf({ ...one, run: runOf(one, test) }))).map((observation) => {
    const { failure } = observation.tests?.find(({ id }) => id === test.id) ?? {};
    if (failure === undefined)
      return [name, endingAnswer(observation.ending), filesAnswer(observation, writes, comparison)];
    const { type, message, expected = "", actual } = withValues(failure);
    if (actual === undefined) return [name, type === undefined ? message : thrownAnswer({ types: [type] })];
    // Names often differ by language, so they count only where the values say little.
    return [/^(true|false)$/.test(actual) ? name : "", withoutLayout(expected), withoutLayout(actual)];
  });
}

/** JUnit 4 has the values apart only for strings. Otherwise they are in the message, or follow from the assertion. */
function withValues(failure: TestFailure): TestFailure {
  const { type, message } = failure;
  if (type !== undefined || failure.actual !== undefined) return failure;
  if (message === "assertTrue failed.") return { ...failure, expected: "true", actual: "false" };
  if (message === "assertFalse failed.") return { ...failure, expected: "false", actual: "true" };
  const [, expected, actual] = /expected:<(.*)> but was:<(.*)>$/s.exec(message) ?? [];
  return { ...failure, expected, actual };
}

/** JUnit writes a value as `[a, b]` or `1.0`, where vitest has quotes, a line for each item, and `1`. */
function withoutLayout(value: string): string {
  return value.replace(/^Array |["']|\n\s*|,(?=\n\s*[\]}])|(?<=,) |(?<=\d)\.0\b/g, "");
}
