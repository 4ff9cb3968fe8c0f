import { expect, test } from "vitest";
import { movesBetween } from "../../harness/course/publish/regrade.ts";
import { gradeOf } from "./support.ts";

const grade = (id, small, large, fingerprint) => gradeOf(id, { small: [small, 1], large: [large, 5] }, fingerprint);

test("moves come worst first, each with the checks behind it", () => {
  const before = ["up", "same", "down", "far-down", "broken", "gone"].map((id) =>
    grade(id, "passed", id === "up" ? "failed" : "passed"),
  );
  const after = [
    grade("a-new", "passed", "passed"),
    grade("up", "passed", "passed", "other"),
    grade("same", "passed", "passed", "other"),
    grade("down", "failed", "passed"),
    grade("far-down", "passed", "failed"),
    grade("broken", "error", "passed"),
  ];
  expect(movesBetween(before, after).map((move) => [(move.after ?? move.before).id, move.by, ...move.causes])).toEqual([
    ["broken", undefined, "small 1 -> error"],
    ["gone", undefined],
    ["far-down", -5, "large 5 -> 0"],
    ["down", -1, "small 1 -> 0"],
    ["up", 5, "new code", "large 0 -> 5"],
    ["a-new", undefined],
  ]);
});
