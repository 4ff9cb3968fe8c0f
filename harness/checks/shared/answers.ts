import type { Ending, Observation, Thrown } from "../../model/run.ts";
import { comparedFormOf, type Output } from "./compare-text.ts";
import type { ExpectedFile } from "./file-keys.ts";
import type { Comparison, ExpectedOutput } from "./keys.ts";
import { judgeOutput } from "./output.ts";

// These are the parts of a kind's `answerOf`. Each leaves out what two programs with one bug may differ in, such as
// line numbers, the wording of an exception, and whatever the check doesn't judge.

/** Java's exceptions that have a counterpart in TypeScript. */
const COUNTERPARTS = new Map([
  ["NullPointerException", "TypeError"],
  ["ArithmeticException", "RangeError"],
  ["IllegalArgumentException", "RangeError"],
]);

export function thrownAnswer({ types: [type = ""] }: Pick<Thrown, "types">): string {
  return `threw ${COUNTERPARTS.get(type) ?? type}`;
}

export function endingAnswer(ending: Ending): string {
  if (ending.kind === "crashed") return thrownAnswer(ending.thrown);
  if (ending.kind === "exited") return ending.code === 0 ? "finished" : `exited ${ending.code}`;
  return ending.kind === "overLimit" ? ending.limit : ending.kind;
}

/** All output that meets its expectation is one answer, whatever its wording. */
export function outputAnswer(expected: ExpectedOutput | undefined, actual: Output, comparison: Comparison): unknown {
  if (expected === undefined) return null;
  const isRight = expected.kind !== "reference" && !judgeOutput(expected, { what: "", actual }, comparison);
  return isRight ? null : comparedFormOf(actual, comparison);
}

export function filesAnswer({ files = [] }: Observation, writes: ExpectedFile[], comparison: Comparison): unknown {
  return writes.map(({ name, content }) => {
    const { kind = "absent", base64 = "" } = files.find((file) => file.name === name) ?? {};
    return [kind, outputAnswer(content, Buffer.from(base64, "base64").toString(), comparison)];
  });
}
