import { adjust, total } from "../../harness/grading/score.ts";
import type { CheckResult, Grade, Results } from "../../harness/model/grade.ts";
import type { Status } from "../../harness/model/verdict.ts";

/** Text that would act in some format, if it were let. */
export const HOSTILE = [
  `"'><script>document.title="taken"</script><img src=x onerror="document.title='taken'"></pre></title>]]>&amp;`,
  "```",
  "````",
  "# heading | cell \\| **bold** [link](https://example.invalid) @someone",
  "::error::taken %0A ##[error]taken ###[group]",
  "\u001b[31m\u0000\r\u202e\uffff\ud800",
].join("\n");

export function check(id: string, status: Status, more: Partial<CheckResult> = {}): CheckResult {
  const maxPoints = more.maxPoints ?? 5;
  const points = { passed: maxPoints, failed: 0, blocked: 0, review: null, error: null }[status];
  const message = status === "passed" ? "" : `About ${id}.`;
  const flags = { extraCredit: false, gate: false, hidden: false };
  return { id, name: `Check ${id}`, kind: "behaviour", ...flags, status, message, points, maxPoints, ...more };
}

export function grade(id: string, checks: CheckResult[], more: Partial<Grade> = {}): Grade {
  return { id, language: "java", fingerprint: "0", notes: [], checks, ...total(checks), ...more };
}

export function results(submissions: Grade[]): Results {
  return { formatVersion: 1, lab: "lab", title: "A Lab", isolation: "full", tools: { labgrade: "1" }, submissions };
}

/** A check with the text in every place that a check has for text. */
export function checkFullOf(text: string, status: Status = "failed", more: Partial<CheckResult> = {}) {
  const evidence = {
    steps: [text],
    dice: text,
    transcript: [
      { by: "program" as const, text },
      { by: "user" as const, text },
    ],
    diff: { expected: "other", actual: text },
    findings: [{ file: "Die.java", line: 1, message: text, rule: text }],
    facts: [{ label: text, text }],
  };
  return check(status, status, { name: text, part: text, hint: text, comment: text, message: text, evidence, ...more });
}

/** A grade with the text wherever a student can put text. */
export function gradeFullOf(text: string) {
  const names = { name: "A check", part: "A part" };
  const checks = [checkFullOf(text, "failed", names), checkFullOf(text, "review", names)];
  return adjust(grade(text, checks, { name: text, notes: [text], comment: text }), { reason: text, points: -1 });
}

export const WITH_SECRET = grade("ada", [
  check("open", "passed"),
  checkFullOf("SECRET", "failed", { id: "SECRET", hidden: true }),
]);

export const GATED = grade("ada", [
  check("works", "passed", { maxPoints: 8 }),
  check("style", "failed", { gate: true, maxPoints: 0 }),
]);

export const OF_EVERY_STATUS = [
  check("good", "passed"),
  check("bad", "failed"),
  check("stuck", "blocked"),
  check("unsure", "review"),
  check("bonus", "failed", { extraCredit: true }),
];

export const UNGRADED = grade("cy", [check("good", "passed"), check("broken", "error")]);
