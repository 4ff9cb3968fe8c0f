import { beforeAll, expect, test } from "vitest";
import { gradeOf, labOf } from "../support/grading.ts";

const RIGHT = "export const half = (n: number) => n / 2;";
const rows = (call: string) =>
  `each: [{ n: 2, h: 1 }, { n: 3, h: 1.5 }, { n: 4, h: 2 }], steps: [{ call: "${call}", returns: $h }]`;
const SPEC = `submit: [Half, Other]
checks:
  - { id: some, name: Some, points: 1, partial: true, ${rows("half($n)")} }
  - { id: whole, name: Whole, points: 1, ${rows("half($n)")} }
  - { id: all, name: All, points: 2, partial: true, each: { n: [2, 4] }, steps: [{ call: half($n), sign: positive }] }
  - id: blocked
    name: Blocked
    points: 3
    partial: true
    each: { code: [half(2), Other.one()] }
    steps: [{ call: $code, returns: 1 }]
  - { id: slow, name: Slow, points: 1, run: Half, matches: '^(a+)+b\\1$' }
`;

let checks;
beforeAll(async () => {
  const lab = labOf(SPEC, { "Half.ts": RIGHT, "Other.ts": "export class Other { static one() { return 1; } }" });
  const half = 'export const half = (n: number) => n >> 1;\nconsole.log("a".repeat(60));';
  checks = Object.fromEntries((await gradeOf(lab, { "Half.ts": half })).checks.map((check) => [check.id, check]));
});

test.each([
  ["some", "failed", 0.67, "2 of 3 cases pass. half(3) should return 1.5, but it returned 1."],
  ["whole", "failed", 0, "half(3) should return 1.5, but it returned 1."],
  ["all", "passed", 2, ""],
  ["blocked", "blocked", 1.5, "1 of 2 cases passes. Other.ts was not handed in."],
  ["slow", "review", null, expect.stringContaining("takes too long on this text")],
])("%s is %s, for %s points", (id, status, points, message) => {
  expect(checks[id]).toMatchObject({ status, points, message });
});
