import type { CheckResult, Grade } from "../model/grade.ts";
import { count } from "../model/text.ts";
import { isLost } from "../model/verdict.ts";
import { feedbackOn, paragraphs, remarksOn } from "./feedback.ts";
import { inertLine } from "./inert.ts";
import { caveats, clip, isWrong, STATUS_TITLES, showScore } from "./wording.ts";

interface Test {
  name: string;
  output: string;
  visibility: "visible" | "after_published";
  status?: "passed" | "failed";
  score?: number;
  max_score?: number;
}

const LONGEST_OUTPUT = 10_000;

/**
 * Gradescope's `results.json`. Gradescope itself keeps hidden checks from the student until grades are published.
 * A grade without a score has no number anywhere, since Gradescope would record the sum of the tests.
 */
export function gradescopeJson(grade: Grade): string {
  const { score, checks } = grade;
  const hidden = checks.filter((check) => check.hidden);
  // Apart, so that no public check leaves its evidence to a hidden one with the same cause.
  const feedback = [...feedbackOn(checks.filter((check) => !check.hidden)), ...feedbackOn(hidden)];
  const tests = feedback.map(([check, output]) => testOf(check, output, score !== null));
  const summary = output([score !== null && `Score: ${showScore(grade)}`, ...remarksOn(grade)]);
  // Gradescope withholds the total while tests are hidden, so the arithmetic waits with them.
  const withheld: Test[] =
    hidden.length > 0 ? [{ name: "How the score adds up", output: summary, visibility: "after_published" }] : [];
  const results = {
    ...(score !== null && { score }),
    output: hidden.length > 0 ? beforePublishing(grade, hidden.length) : summary,
    // The default reads the output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: [...tests, ...withheld],
  };
  return `${JSON.stringify(results, wellFormed, 2)}\n`;
}

function testOf(check: CheckResult, output: string, isScored: boolean): Test {
  const { name, part, status, points, maxPoints, gate, extraCredit, hidden } = check;
  const notes = [gate && "gate", extraCredit && "extra credit", points === null && STATUS_TITLES[status].toLowerCase()];
  const suffix = notes.map((note) => (note ? ` (${note})` : "")).join("");
  return {
    name: inertLine(`${part === undefined ? "" : `${part}: `}${name}${suffix}`),
    ...(status === "passed" && { status }),
    ...(isWrong(check) && { status: "failed" }),
    ...(isScored && points !== null && maxPoints > 0 && { score: points, max_score: maxPoints }),
    output: clip(output, LONGEST_OUTPUT),
    visibility: hidden ? "after_published" : "visible",
  };
}

function beforePublishing(grade: Grade, hidden: number): string {
  const gateFails = grade.checks.some((check) => check.gate && !check.hidden && isLost(check));
  return output([
    ...(grade.score === null ? caveats(grade) : []),
    gateFails && "No points count while a gate fails.",
    `The score and ${count(hidden, "hidden check")} are shown once grades are published.`,
    ...grade.notes,
  ]);
}

function output(parts: (string | false)[]): string {
  return clip(paragraphs(parts), LONGEST_OUTPUT);
}

/** Half a surrogate pair, as a Java `char` can be, makes strict readers refuse the whole file. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
}
