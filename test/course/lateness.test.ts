import { expect, test } from "vitest";
import { finalGrades } from "../../harness/course/marks/final-grades.ts";
import { readMarks } from "../../harness/course/marks/read.ts";
import { fileOf, gradeOf } from "./support.ts";

// New York's clocks go back on 1 November.
const DEADLINE = {
  due: "2026-10-30T23:59:00-04:00",
  zone: "America/New_York",
  graceMinutes: 15,
  percentPerDay: 10,
  maxPercent: 40,
};

function run(submitter, { extension = "", submitted = "", points = "" } = {}, deadline = DEADLINE) {
  const file = fileOf(`id;check;points;extension;submitted\nada;(total);${points};${extension};${submitted}`);
  const records = {
    submitters: [{ id: "ada", ...submitter }],
    deadline,
    marks: readMarks(file, { id: "lab", deadline }),
  };
  const { students, warnings } = finalGrades([gradeOf("ada", { a: ["passed", 10], b: ["failed", 5] })], records);
  return { ...students[0], warnings };
}

test.each([
  ["2026-10-31T00:14:59", 10],
  ["2026-10-31T00:15:00", 9],
  ["2026-10-31T04:14:00Z", 10],
  ["2026-10-31T23:59:30", 9],
  ["2026-11-01T00:00:00", 8],
  ["2026-11-01T23:59:00", 8],
  ["2026-11-02T00:00:00", 7],
  ["2026-12-25T12:00:00", 6],
])("work handed in at %s scores %d of its 10", (submitted, score) => {
  expect(run({ submitted }).grade).toMatchObject({ earned: 10, score });
});

test("the adjustment says how late, and an override has the last word", () => {
  expect(run({ submitted: "2026-11-01T09:00:00" }, { points: "9,5" }).grade.adjustments).toEqual([
    { reason: "2 days late, 20% off (handed in 1 Nov 2026 09:00 EST, due 30 Oct 2026 23:59 EDT)", points: -2 },
    { reason: "Score set to 9.5 by staff", points: 1.5 },
  ]);
});

test.each(["2 days", "49h", "2026-11-01", "1.11.2026 23:59", "Sunday, November 1st, 2026 at 11:59 pm"])(
  "an extension of %j moves the due time",
  (extension) => {
    expect(run({ submitted: "2026-11-02T00:10:00" }, { extension }).grade.score).toBe(10);
    expect(run({ submitted: "2026-11-02T00:20:00" }, { extension }).grade.score).toBe(9);
  },
);

test.each([
  "2026-10-31 00:30",
  "10/31/26 12:30 AM",
  "31/10/2026 0:30",
  "31-Oct-2026 00:30:00",
  "2026-10-31T06:30+02:00",
])("a time typed as %j replaces the download's", (submitted) => {
  const { grade } = run({ submitted: "2026-10-01T00:00:00" }, { submitted });
  expect(grade.adjustments[0].reason).toContain("handed in 31 Oct 2026 00:30 EDT");
});

test.each([
  [{ submitted: "11/2/2026 9:00" }, "could be 2 November or 11 February"],
  [{ submitted: "2026-11-02" }, "needs the time of day"],
  [{ submitted: "2026-02-30 10:00" }, "is not a date and time"],
  [{ extension: "2" }, "needs its unit"],
  [{ extension: "2025-11-02" }, "ends before the lab is due"],
])("%j is refused", (cells, message) => {
  expect(() => run({}, cells)).toThrow(new RegExp(`file.csv:2: .*${message}`));
});

test("Canvas's LATE alone takes nothing off, and holds the score back until there is a time", () => {
  const { grade, holdReason, warnings } = run({ markedLate: true });
  expect(grade).toMatchObject({ score: 10, notes: [expect.stringContaining("LATE")] });
  expect(holdReason).toBeDefined();
  expect(warnings).toEqual([expect.stringContaining("gives no time")]);
  expect(run({ markedLate: true }, { submitted: "2026-10-31 09:00" })).toMatchObject({
    grade: { score: 9, notes: [] },
    holdReason: undefined,
  });
});

test("a deadline with no times to hold against it gets a warning", () => {
  expect(run({}).warnings).toEqual([expect.stringContaining("carry no times")]);
  expect(run({ markedLate: false }).warnings).toEqual([]);
});
