import { expect, test } from "vitest";
import { splitView, studentView } from "../../harness/reporters/student-view.ts";
import { check, checkFullOf, grade } from "./grades.ts";

const hidden = checkFullOf("secret", "failed", { hidden: true });

test("a hidden check keeps only its status and points until it is released", () => {
  const before = studentView(grade("ada", [hidden]), false);
  expect(JSON.stringify(before)).not.toContain("secret");
  expect(before.checks).toMatchObject([{ concealed: true, status: "failed", points: 0, maxPoints: 5 }]);
  expect(studentView(grade("ada", [hidden]), true).checks).toMatchObject([{ concealed: false, message: "secret" }]);
});

test("the facts for the marker are never in a student's view", () => {
  const manual = check("design", "review", { evidence: { facts: [{ label: "Lines", text: "for staff" }] } });
  expect(JSON.stringify(studentView(grade("ada", [manual]), true))).not.toContain("for staff");
});

test("a split view keeps hidden checks for after release", () => {
  const { now, afterRelease } = splitView(grade("ada", [hidden, check("open", "passed")]));
  expect(now.map(({ id }) => id)).toEqual(["open"]);
  expect(afterRelease.map(({ message }) => message)).toEqual(["secret"]);
});
