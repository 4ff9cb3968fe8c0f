import type { CheckResult, Grade } from "../model/grade.ts";
import { feedbackOn } from "./feedback.ts";
import { inert, inertLine } from "./inert.ts";
import type { Report } from "./report.ts";
import { studentView } from "./student-view.ts";
import { clip, isWrong } from "./wording.ts";

type Attributes = Record<string, string | number>;

/** A suite for each student and a case for each check, in the shape that GitLab, Jenkins and their like read. */
export function junitXml({ title, grades, released }: Report): string {
  const views = grades.map((grade) => studentView(grade, released));
  const totals = tally(views.flatMap(({ checks }) => checks));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("testsuites", { name: title, ...totals }, views.map(suite))}\n`;
}

function suite({ id, state, score, maxScore, pendingPoints, checks }: Grade): string {
  const figures = { state, ...(score !== null && { score }), maxScore, pendingPoints };
  const properties = Object.entries(figures).map(([name, value]) => element("property", { name, value }));
  const cases = [...feedbackOn(checks)].map(([check, text]) => {
    const outcome = outcomeOf(check);
    const about = { message: clip(check.message, 300), ...(outcome !== "skipped" && { type: check.status }) };
    // Never in <system-out>, where [[ATTACHMENT|path]] is a command.
    const told = outcome === undefined ? [] : [element(outcome, about, text)];
    // The id keeps names apart: GitLab drops a case whose name is repeated.
    return element("testcase", { classname: id, name: `${check.name} (${check.id})`, time: 0 }, told);
  });
  return element("testsuite", { name: id, ...tally(checks) }, [element("properties", {}, properties), ...cases]);
}

/** Review and unearned extra credit are nothing wrong, so they don't fail a build. */
function outcomeOf(check: CheckResult): "failure" | "error" | "skipped" | undefined {
  if (check.status === "passed") return undefined;
  if (check.status === "error") return "error";
  return isWrong(check) ? "failure" : "skipped";
}

function tally(checks: CheckResult[]): Attributes {
  const number = (outcome: string): number => checks.filter((check) => outcomeOf(check) === outcome).length;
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
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(inertLine(String(value)))}"`);
  if (content.length === 0) return `<${name}${pairs.join("")}/>`;
  const inside = typeof content === "string" ? escaped(inert(content)) : `\n${content.join("\n")}\n`;
  return `<${name}${pairs.join("")}>${inside}</${name}>`;
}

function escaped(text: string): string {
  const legal = text.replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return legal.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
