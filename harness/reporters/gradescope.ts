import type { Grade } from "../model/grade.ts";
import { count } from "../model/text.ts";
import { isLost } from "../model/verdict.ts";
import { escapeLine } from "./escape.ts";
import { feedbackOn, paragraphs, remarksOn } from "./feedback.ts";
import { type StudentCheck, type StudentGrade, splitView } from "./student-view.ts";
import { clip, isWrong, STATUS_TITLES, showScore } from "./wording.ts";

interface Test {
  name: string;
  output: string;
  visibility: "visible" | "after_published";
  status?: "passed" | "failed";
  score?: number;
  max_score?: number;
}

const LONGEST_OUTPUT = 10_000;

const NOT_GRADED =
  "NOT GRADED: staff must run the autograder again. The grader could not finish, through no fault of this work. " +
  "Gradescope requires a score, so it shows 0, which is not a grade.";

/**
 * Gradescope's `results.json`. Gradescope itself keeps hidden checks from the student until grades are published.
 * It refuses results without a score, so work that was not graded gets 0, with a notice and no points on any test.
 */
export function gradescopeJson(full: Grade): string {
  const { grade, now, afterRelease } = splitView(full);
  const { score } = grade;
  // Each list gets feedback of its own, so that a public check keeps its evidence when a hidden one shares its cause.
  const testsOf = (checks: StudentCheck[], visibility: Test["visibility"]): Test[] =>
    [...feedbackOn(checks)].map(([check, output]) => ({ ...testOf(check, output, score !== null), visibility }));
  const notice: Test[] =
    score === null
      ? [{ name: "Not graded: staff must run this again", status: "failed", output: NOT_GRADED, visibility: "visible" }]
      : [];
  const tests = [...notice, ...testsOf(now, "visible"), ...testsOf(afterRelease, "after_published")];
  const summary = output(
    score === null ? [NOT_GRADED, ...grade.notes] : [`Score: ${showScore(grade)}`, ...remarksOn(grade)],
  );
  // Gradescope withholds the total while tests are hidden, so the summary of the score is withheld too.
  const withheld: Test[] =
    afterRelease.length > 0 ? [{ name: "How the score adds up", output: summary, visibility: "after_published" }] : [];
  const results = {
    score: score ?? 0,
    output: afterRelease.length > 0 ? beforePublishing(grade, now, afterRelease.length) : summary,
    // The default reads the output as HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    tests: [...tests, ...withheld],
  };
  return `${JSON.stringify(results, wellFormed, 2)}\n`;
}

/** A name that says all there is to know of a check, for services that show only names and points. */
export function testNameOf({ name, part, status, points, gate, extraCredit }: StudentCheck): string {
  const notes = [gate && "gate", extraCredit && "extra credit", points === null && STATUS_TITLES[status].toLowerCase()];
  const suffix = notes.map((note) => (note ? ` (${note})` : "")).join("");
  return escapeLine(`${part === undefined ? "" : `${part}: `}${name}${suffix}`);
}

function testOf(check: StudentCheck, output: string, isScored: boolean): Omit<Test, "visibility"> {
  const { status, points, maxPoints } = check;
  return {
    name: testNameOf(check),
    ...(status === "passed" && { status }),
    ...(isWrong(check) && { status: "failed" }),
    ...(isScored && points !== null && maxPoints > 0 && { score: points, max_score: maxPoints }),
    output: clip(output, LONGEST_OUTPUT),
  };
}

function beforePublishing(grade: StudentGrade, shown: StudentCheck[], hidden: number): string {
  const gateFails = shown.some((check) => check.gate && isLost(check));
  return output([
    grade.score === null && NOT_GRADED,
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
