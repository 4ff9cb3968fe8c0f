import { expect, test } from "vitest";
import { starterOf, unmarkedReferenceOf } from "../../harness/languages/starter.ts";

function variantOf(files: Record<string, string>) {
  return {
    language: Object.keys(files)[0].endsWith(".java") ? "java" : "typescript",
    referencePath: "ref",
    referenceFiles: Object.entries(files).map(([name, text]) => ({ name, path: name, text })),
  };
}

const MARKED = `int size() {
    // BEGIN SOLUTION
    return size;
    // STARTER: if (true) {
    // STARTER:     return 0;
    // STARTER: }
    // STARTER:
    // END SOLUTION
}
`;

test("the starter has its own lines in place of the solution's, and no unmarked file", () => {
  expect(starterOf(variantOf({ "A.java": MARKED, "B.java": "class B {}\n" }))).toEqual([
    { name: "A.java", path: "A.java", text: "int size() {\n    if (true) {\n        return 0;\n    }\n\n}\n" },
  ]);
});

test("the solution has every file, and no marker", () => {
  const texts = unmarkedReferenceOf(variantOf({ "A.java": MARKED, "B.java": "class B {}\n" })).map(({ text }) => text);
  expect(texts).toEqual(["int size() {\n    return size;\n}\n", "class B {}\n"]);
});

test.each([
  ["a\n// BEGIN SOLUTION\nb", /A\.ts:2: .* has no "\/\/ END SOLUTION"/],
  ["a\n// END SOLUTION", /A\.ts:2: .* no "\/\/ BEGIN SOLUTION" above/],
  ["// STARTER: a", /A\.ts:1: .* no "\/\/ BEGIN SOLUTION" above/],
  ["// BEGIN SOLUTION\n// BEGIN SOLUTION\n// END SOLUTION", /A\.ts:2: the solution begun on line 1/],
  ["// begin solution\nsecret\n// end solution", /A\.ts:1: a marker is a line of its own/],
  ["f() { // BEGIN SOLUTION\nsecret", /A\.ts:1: a marker is a line of its own/],
  ["/* BEGIN SOLUTION */\nsecret", /A\.ts:1: a marker is a line of its own/],
])("%j is refused", (text, message) => {
  expect(() => starterOf(variantOf({ "A.ts": text }))).toThrow(message);
});
