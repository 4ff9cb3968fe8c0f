import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { adjust } from "../../harness/grading/score.ts";
import { InputError } from "../../harness/model/errors.ts";
import type { Grade } from "../../harness/model/grade.ts";
import { annotations } from "../../harness/reporters/annotations.ts";
import { feedbackOn } from "../../harness/reporters/feedback.ts";
import { FORMATS } from "../../harness/reporters/formats.ts";
import {
  check,
  checkFullOf,
  GATED,
  grade,
  gradeFullOf,
  HOSTILE,
  OF_EVERY_STATUS,
  UNGRADED,
  WITH_SECRET,
} from "./grades.ts";

const report = (...grades: Grade[]) => ({ title: "A Lab", grades, released: false });
const MIXED = grade("ada", OF_EVERY_STATUS);

function forAnyText(holds: (text: string) => void) {
  const unit = fc.constantFrom(...HOSTILE.split(/(?<= )|\n/), ..."\n\\`|<#[%:, a");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1 }), (text) => void holds(text)),
    { seed: 1, examples: [[HOSTILE]] },
  );
}

test.each([
  ["junit", FORMATS.junit.render],
  ["markdown", FORMATS.markdown.render],
  ["annotations", annotations],
])("%s conceals a hidden check until it is released", (_, render) => {
  for (const grades of [[WITH_SECRET], [WITH_SECRET, MIXED]]) {
    expect(render(report(...grades))).toContain("Hidden check 1");
    expect(render(report(...grades))).not.toContain("SECRET");
    expect(render({ ...report(...grades), released: true })).toContain("SECRET");
  }
});

describe("feedback", () => {
  test("quotes a diff's lines, so that whitespace shows", () => {
    const diff = { expected: "a\nb\n", actual: "a\nb \n" };
    const [text] = feedbackOn([check("a", "failed", { evidence: { diff } })]).values();
    expect(text).toBe('About a.\n\nDifference (- expected, + actual):\n   "a\\n"\n  -"b\\n"\n  +"b \\n"');
  });

  test("keeps the hint after a flood of output, and leaves out the markers' facts", () => {
    const evidence = {
      transcript: [{ by: "program" as const, text: "x".repeat(1e6) }],
      facts: [{ label: "a", text: "FACT" }],
    };
    const [text] = feedbackOn([check("a", "failed", { hint: "Stop.", evidence })]).values();
    expect(text).toMatch(/^About a\.\n\nTranscript:\n {2}x{1000,1500}…\n\nHint: Stop\.$/);
  });
});

describe("JUnit", () => {
  const options = { ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true };
  const parse = (xml: string) => new XMLParser(options).parse(xml).testsuites;

  test("fails only what is wrong, and has no score for what was not graded", () => {
    const suites = parse(FORMATS.junit.render(report(MIXED, UNGRADED)));
    const [ada, cy] = suites.testsuite;
    expect(suites).toMatchObject({ tests: "7", failures: "2", errors: "1", skipped: "2" });
    const outcomes = ada.testcase.map((one) => ["failure", "skipped", "error"].find((key) => key in one));
    expect(outcomes).toEqual([undefined, "failure", "failure", "skipped", "skipped"]);
    expect(ada.testcase[1]).toMatchObject({
      classname: "ada",
      name: "Check bad (bad)",
      failure: { "#text": "About bad." },
    });
    expect(ada.properties.property).toContainEqual({ name: "score", value: "5" });
    expect(cy.properties.property.map(({ name }) => name)).not.toContain("score");
  });

  test("keeps any text as text", () => {
    const tagsOf = (xml: string) => xml.match(/<[/\w]+/g);
    forAnyText((text) => {
      const xml = FORMATS.junit.render(report(gradeFullOf(text)));
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(xml).not.toMatch(/(?![\t\n])[\p{Cc}\p{Cs}\uffff]/u);
      expect(tagsOf(xml)).toEqual(tagsOf(FORMATS.junit.render(report(gradeFullOf("plain")))));
    });
    const typed = grade("ada", [check("a", "failed", { message: 'List<A> & "b"' })]);
    expect(parse(FORMATS.junit.render(report(typed))).testsuite.testcase.failure.message).toBe('List<A> & "b"');
  });
});

describe("Markdown", () => {
  const render = (...grades: Grade[]) => FORMATS.markdown.render(report(...grades));
  const rendered = (...grades: Grade[]) => marked.parse(render(...grades), { async: false });

  test("gives one student's checks, and what a gate cost", () => {
    expect(render(MIXED)).toContain("| Check unsure | Waits for staff | ? / 5 |");
    expect(render(GATED)).toMatch(/Score: 0 \/ 8.*Gate failed: Check style \(−8\).*would have scored 8 \/ 8/s);
  });

  test("gives a class's scores, and tells a cause once", () => {
    const stuck = ["a", "b"].map((id) => check(id, "blocked", { cause: "compile", message: "No semicolon." }));
    const text = render(grade("bo", stuck), UNGRADED);
    expect(text).toContain("| ` cy ` | error | Not graded |");
    expect(text.match(/No semicolon/g)).toHaveLength(1);
    expect(text).toContain("The same goes for: Check b.");
  });

  test("makes the same elements whatever a student wrote", () => {
    const tagsOf = (text: string) =>
      [rendered(gradeFullOf(text)), rendered(gradeFullOf(text), MIXED)].join().match(/<[/\w]+/g);
    const plain = tagsOf("plain");
    forAnyText((text) => expect(tagsOf(text)).toEqual(plain));
    expect(rendered(grade("ada", [check("a", "passed", { name: "Comparable<Die> | a*b*" })]))).toContain(
      "<td>Comparable&lt;Die&gt; | a*b*</td>",
    );
  });

  test("fits a job summary, with every score and no open fence", () => {
    const checks = [checkFullOf("⚀".repeat(2000), "failed", { name: "Long" })];
    const text = render(...Array.from({ length: 100 }, (_, index) => grade(`s${index}`, checks)));
    expect(Buffer.byteLength(text)).toBeLessThan(1024 * 1024);
    expect(text).toContain("| ` s99 ` |");
    expect(marked.parse(text)).toMatch(/<em>The rest is left out for lack of room.<\/em><\/p>\n$/);
  });
});

describe("annotations", () => {
  const linesOf = (text: string) => text.trimEnd().split("\n");

  test("point at a finding's line, with GitHub's escapes", () => {
    const evidence = { findings: [{ file: "Die.java", line: 14, message: "Add braces." }] };
    const style = check("style", "failed", { name: "Braces, tabs", message: "50% tidy: no.", evidence });
    expect(linesOf(annotations(report(grade("ada", [style])), ({ id }, file) => `${id}/a,b/${file}`))).toEqual([
      "::error file=ada/a%2Cb/Die.java,line=14,title=Failed%3A Braces%2C tabs::50%25 tidy: no.%0A%0AFindings:%0A  Die.java:14: Add braces.",
      "::notice title=Score::0 / 5",
    ]);
  });

  test("are errors only for what is wrong", () => {
    const levels = linesOf(annotations(report(MIXED, UNGRADED))).map((line) => line.split(" ")[0]);
    expect(levels).toEqual(["::error", "::error", "::warning", "::notice", "::notice"]);
  });

  test("keep to the limits, and put every cause before a second finding", () => {
    const findings = Array.from({ length: 30 }, (_, line) => ({ file: "Die.java", line, message: "x".repeat(5000) }));
    const checks = [check("style", "failed", { evidence: { findings } }), check("last", "failed")];
    const errors = linesOf(annotations(report(grade("ada", checks)))).filter((line) => line.startsWith("::error"));
    expect(errors).toHaveLength(10);
    expect(errors[1]).toContain("About last.");
    expect(errors[2]?.split("::")[2]).toHaveLength(4096);
    expect(errors[9]).toContain("22 more");
  });

  test("let no text start a command or add a property", () => {
    forAnyText((text) => {
      const lines = linesOf(annotations(report(gradeFullOf(text), gradeFullOf(text)), () => text));
      expect(lines).toHaveLength(4);
      for (const line of lines) {
        expect(line).toMatch(/^::(error|notice) file=[^:,]*,line=1,title=[^:,]*::\P{Cc}*$/u);
        expect(line).not.toContain("##[");
      }
    });
  });
});

describe("Gradescope", () => {
  const render = (one: Grade) => JSON.parse(FORMATS.gradescope.render(report(one)));

  test("has gates and adjustments in the top-level score, and asks for plain text", () => {
    expect(render(GATED)).toMatchObject({ score: 0, tests: [{ score: 8, max_score: 8 }, { status: "failed" }] });
    const late = render(adjust(MIXED, { reason: "1 day late", points: -0.5 }));
    expect(late).toMatchObject({
      score: 4.5,
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
    });
    expect(late.output).toContain("1 day late (−0.5)");
  });

  test("shows no zero for what waits", () => {
    expect(render(MIXED).tests[3]).toEqual({
      name: "Check unsure (waits for staff)",
      output: "About unsure.",
      visibility: "visible",
    });
  });

  test("gives work that was not graded the score that Gradescope requires, and says that it is no grade", () => {
    const { score, output, tests } = render(UNGRADED);
    expect(score).toBe(0);
    expect(output).toMatch(/^NOT GRADED: staff must run the autograder again.*no fault of this work.*not a grade/);
    expect(tests[0]).toMatchObject({ name: "Not graded: staff must run this again", visibility: "visible" });
    expect(JSON.stringify(tests)).not.toContain('"score"');
  });

  test("keeps hidden checks and the total until grades are published", () => {
    const { output, tests } = render(WITH_SECRET);
    const shown = tests.filter(({ visibility }) => visibility !== "after_published");
    expect(shown.map(({ name }) => name)).toEqual(["Check open"]);
    expect(output).toBe("The score and 1 hidden check are shown once grades are published.");
    expect(tests.slice(1).map((one) => one.output)).toEqual([expect.stringContaining("SECRET"), "Score: 5 / 10"]);
  });

  test("caps output", () => {
    expect(JSON.stringify(render(gradeFullOf("x".repeat(1e6)))).length).toBeLessThan(32_000);
  });

  test("has no half of a surrogate pair, which strict readers of JSON refuse", () => {
    expect(FORMATS.gradescope.render(report(gradeFullOf(HOSTILE)))).not.toMatch(/(?<!\\)\\ud800/);
  });

  test("refuses a class", () => {
    expect(() => FORMATS.gradescope.render(report(MIXED, GATED))).toThrow(InputError);
  });
});
