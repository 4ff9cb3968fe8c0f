import { expect, test } from "vitest";
import { answerKey } from "../../harness/grading/answer-key.ts";

const task = { kind: "program", name: "Game", args: ["a"] };
const RUN = { task, input: ["1"], afterInput: "close", launch: 1 };

test.each([1, 2])("a key of version %i ignores the order of fields, and fields that a run doesn't use", (version) => {
  const reordered = { launch: 1, later: undefined, afterInput: "close", input: ["1"], task };
  expect(answerKey([reordered], version)).toBe(answerKey([RUN], version));
  expect(answerKey([{ ...RUN, input: ["2"] }], version)).not.toBe(answerKey([RUN], version));
});

test("a key of version 2 covers a field that runs gain later, and never changes", () => {
  expect(answerKey([{ ...RUN, later: 1 }], 2)).not.toBe(answerKey([RUN], 2));
  expect(answerKey([RUN], 2)).toBe("8c9533c32b2f63b8e3445f4346577fd6");
});
