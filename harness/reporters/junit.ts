import { escapeControls, escapeLine } from "./escape.ts";
import { feedbackOn } from "./feedback.ts";
import { type Report, type StudentCheck, type StudentGrade, studentViews } from "./student-view.ts";
import { clip, isWrong } from "./wording.ts";

type Attributes = Record<string, string | number>;

/** A suite for each student and a case for each check, in the shape that GitLab, Jenkins and their like read. */
export function junitXml(report: Report): string {
  const views = studentViews(report);
  const totals = countsOf(views.flatMap(({ checks }) => checks));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", { name: report.title, ...totals }, views.map(suite))}\n`;
}

function suite({ id, state, score, maxScore, pendingPoints, checks }: StudentGrade): string {
  const figures = { state, ...(score !== null && { score }), maxScore, pendingPoints };
  const properties = Object.entries(figures).map(([name, value]) => element("property", { name, value }));
  const cases = [...feedbackOn(checks)].map(([check, text]) => {
    const tag = resultTagOf(check);
    const about = { message: clip(check.message, 300), ...(tag !== "skipped" && { type: check.status }) };
    // The feedback never goes in <system-out>, where [[ATTACHMENT|path]] is a command.
    const told = tag === undefined ? [] : [element(tag, about, text)];
    // The id keeps names apart: GitLab drops a case whose name is repeated.
    return element("testcase", { classname: id, name: `${check.name} (${check.id})`, time: 0 }, told);
  });
  return element("testsuite", { name: id, ...countsOf(checks) }, [element("properties", {}, properties), ...cases]);
}

/** Checks in review and unearned extra credit are not mistakes, so they don't fail a build. */
function resultTagOf(check: StudentCheck): "failure" | "error" | "skipped" | undefined {
  if (check.status === "passed") return undefined;
  if (check.status === "error") return "error";
  return isWrong(check) ? "failure" : "skipped";
}

function countsOf(checks: StudentCheck[]): Attributes {
  const number = (tag: string): number => checks.filter((check) => resultTagOf(check) === tag).length;
  // A grade holds no times, but some readers want the attribute.
  return {
    tests: checks.length,
    failures: number("failure"),
    errors: number("error"),
    skipped: number("skipped"),
    time: 0,
  };
}

/** `content` is text, or a list of elements. */
function element(name: string, attributes: Attributes, content: string | string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(escapeLine(String(value)))}"`);
  if (content.length === 0) return `<${name}${pairs.join("")}/>`;
  const inside = typeof content === "string" ? escaped(escapeControls(content)) : `\n${content.join("\n")}\n`;
  return `<${name}${pairs.join("")}>${inside}</${name}>`;
}

function escaped(text: string): string {
  const legal = text.replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return legal.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
