import { describe, expect, test } from "vitest";
import { judgeOutput, judgeText } from "../../harness/checks/shared/output.ts";
import { matchesPattern, PatternTimeout } from "../../harness/checks/shared/pattern.ts";

const statusOf = (expected, actual, comparison) => judgeText(expected, actual, "It", comparison)?.status ?? "passed";

test.each([
  ["5 - 3 = 2", "5-3=2", "passed"],
  ["5-3=2", "5 -3 = 2", "passed"],
  ["5 - -3 = 8", "5--3=8", "passed"],
  ["5 - 3 = 2", "5-3=-2", "failed"],
  ["5 - 3 = 2", "53=2", "failed"],
  ["x = -1", "x=1", "failed"],
])("without whitespace, %j against %j is %s", (expected, actual, status) => {
  expect(statusOf(expected, actual, { ignore: ["whitespace"] })).toBe(status);
  expect(statusOf(expected, actual, { ignore: ["whitespace"], within: 0.5 })).toBe(status);
});

test("a sign is part of a number that may be a little off", () => {
  expect(statusOf("x: 0.00", "x: -0.00", { within: 0.01 })).toBe("passed");
  expect(statusOf("x: 1.00", "x: -1.00", { within: 0.01 })).toBe("failed");
});

describe("without wording", () => {
  const MENU = "1. Square\n2. Quit\n> ";
  test.each([
    ["5 - 3 = 2", "5-3=2", "passed"],
    ["5 minus -3", "5--3", "passed"],
    ["Area: 49", "Area-49", "passed"],
    ["Area: 49", "--49--", "passed"],
    ["Area: -49", "Area: −49", "passed"],
    ["Area: 49", "Area: -49", "failed"],
    ["Area: -49", "Area: 49", "failed"],
    ["Area: -49", "The area is-49", "review"],
    ["Area: 49", ["Side (1 to 20)? ", "Area: 49\n"], "passed"],
    ["Area: 49", ["Side, 1-20:\n", "49\n"], "passed"],
    ["49 64", ["Side 1: ", "49\nSide 2: ", "64\n"], "passed"],
    ["Area: 49", ["Side (1 to 20)? ", "Area: 149\n"], "failed"],
    ["Area: 49", ["Side? ", "Area: 49, or 50\n"], "failed"],
    ["49 64", ["Side? ", "50\n", "64\n"], "failed"],
    ["Area: 20", ["Side (1 to 20)? ", "Area: 21\n"], "failed"],
    ["Area: 20", ["Side (1 to 20)? ", "Area:\n"], "review"],
    ["Area: 49", [MENU, `Area: 49\n${MENU}`, ""], "review"],
    ["Area: 49", [MENU, `Area: 48\n${MENU}`, ""], "failed"],
    ["Side (1 to 20)? Area: 49", ["Side? ", "49"], "review"],
    [["Side (1 to 20): ", "Area: 49"], ["Side: ", "48"], "failed"],
    [["Side? ", "Area 49. Next? ", ""], ["Side? ", "Area 48. Next? ", ""], "review"],
  ])("%j against %j is %s", (expected, actual, status) => {
    expect(statusOf(expected, actual, { ignore: ["wording"] })).toBe(status);
  });
});

describe("a pattern that backtracks", () => {
  const text = "Thank you for playing the guessing game and come back again another day!";

  test("is decided where V8 has a linear way", () => {
    const expected = { kind: "pattern", pattern: "^(\\w+ ?)+\\.$" };
    expect(judgeOutput(expected, { what: "It", actual: text }, {}).status).toBe("failed");
  });

  test("is given up on where it has none", () => {
    expect(() => matchesPattern("^(\\w+ ?)+\\.\\1$", "", text)).toThrow(PatternTimeout);
  });
});
