import type { CheckResult, Grade } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { escapeLine } from "../escape.ts";
import { clip } from "../wording.ts";
import { type ClassList, type GradedChecks, groupResults } from "./class-list.ts";
import { evidenceView } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";

// These keep the page small whatever the size of the class. The rest is on each student's own page.
const FIRST_GROUPS = 8;
const MOST_GROUPS = 60;
const MOST_NAMES = 12;
const MOST_WAITING = 25;
// Students make the same mistake on different lines, so the `:24` of `Die.java:24` is ignored in grouping.
const LINE_NUMBER = /(?<=\.[a-z]{1,4}):\d+/g;

/** Students who share a cause, or else a check and its message, with one example. The commonest come first. */
export function sameCause(classList: ClassList, wanted: (check: CheckResult) => boolean): Content {
  const keyOf = (check: CheckResult): string | false =>
    wanted(check) && JSON.stringify(check.cause ?? [check.id, check.message]).replace(LINE_NUMBER, "");
  const groups = groupResults(classList.grades, keyOf)
    .map((results) => ({ results, grades: [...new Set(results.map(({ grade }) => grade))] }))
    .sort((a, b) => b.grades.length - a.grades.length);
  if (groups.length === 0) return false;
  const views = groups.slice(0, MOST_GROUPS).map(({ results, grades }) => causeView(results, grades, classList));
  const rest = views.slice(FIRST_GROUPS);
  const left = groups.length - views.length;
  return html`<div class="card flush">
      ${views.slice(0, FIRST_GROUPS)}
      ${rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${rest}</details>`}
    </div>
    ${left > 0 && html`<p class="aside">The students' own pages have ${count(left, "more cause")}, none of them commoner than these.</p>`}`;
}

/** For each check, the students whom a person must look at, with the evidence. */
export function waiting(classList: ClassList): Content {
  const checks = groupResults(classList.grades, ({ id, status }) => status === "review" && id);
  return (
    checks.length > 0 && html`<div class="card flush">${checks.map((results) => waitingView(results, classList))}</div>`
  );
}

function causeView(results: GradedChecks, grades: Grade[], classList: ClassList): Markup {
  const [{ grade, check }] = results;
  const others = new Set(results.map((result) => result.check.id)).size - 1;
  const title = others > 0 ? `${check.name}, and ${count(others, "more check")}` : check.name;
  const names = grades.slice(0, MOST_NAMES).map((one) => html`<li>${classList.link(one)}</li>`);
  const all = classList.filter(grades, `share a result of “${check.name}”`, `List all ${grades.length}`);
  const body = html`<ul class="names">${names}${grades.length > 1 && html`<li>${all}</li>`}</ul>
    <h3>Example from ${classList.link(grade)}</h3>
    ${evidenceView(check, { facts: false })}`;
  return group(grades.length, title, check.message, body);
}

function waitingView(results: GradedChecks, classList: ClassList): Markup {
  const [{ check: first }] = results;
  // What a marker is to look for is the same for everyone, and is said once.
  const shared = results.length > 1 && results.every(({ check }) => check.message === first.message);
  const shown = results
    .slice(0, MOST_WAITING)
    .map(
      ({ grade, check }) =>
        html`<div class="case"><h3>${classList.link(grade)}</h3>${evidenceView(shared ? { ...check, message: "" } : check, { facts: true })}</div>`,
    );
  const grades = results.map(({ grade }) => grade);
  const all = classList.filter(grades, `wait on “${first.name}”`, `List all ${grades.length}`);
  const rest =
    grades.length > MOST_WAITING &&
    html`<p>These are the first ${MOST_WAITING}. Each student's page has their evidence. ${all}</p>`;
  const worth = first.gate ? "A gate" : count(first.maxPoints, "point");
  const why = first.kind === "manual" ? "marked by hand" : "which the grader could not decide";
  return group(grades.length, first.name, `${worth}, ${why}. Its id is ${first.id}.`, [
    shared && evidenceView({ message: first.message }, { facts: false }),
    rest,
    shown,
  ]);
}

function group(students: number, title: string, gist: string, body: Content): Markup {
  return html`<details class="group">
      <summary>
        <span class="tally"><b>${students}</b> ${students === 1 ? "student" : "students"}</span>
        <span class="gist"><b>${title}</b> <span class="aside">${escapeLine(clip(gist, 200))}</span></span>
      </summary>
      <div>${body}</div>
    </details>`;
}
