import { count } from "../../model/text.ts";
import { escapeLine } from "../escape.ts";
import { clip } from "../wording.ts";
import { type ClassList, type GradedChecks, groupBy, groupResults } from "./class-list.ts";
import { evidenceView } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";

// This keeps the page small whatever the size of the class. The rest is on each student's own page.
const MOST_WAITING = 25;

/** For each check, the students whom a person must look at, with the evidence. */
export function waiting(classList: ClassList): Content {
  const checks = groupResults(classList.grades, ({ id, status }) => status === "review" && id);
  return (
    checks.length > 0 && html`<div class="card flush">${checks.map((results) => waitingView(results, classList))}</div>`
  );
}

function waitingView(results: GradedChecks, classList: ClassList): Markup {
  const [{ check: first }] = results;
  // What a marker is to look for is the same for everyone, and is said once.
  const shared = results.length > 1 && results.every(({ check }) => check.message === first.message);
  // The members of a group have the same evidence.
  const works = groupBy(results, ({ grade }) => grade.group?.submission ?? grade.id);
  const shown = works.slice(0, MOST_WAITING).map((members) => {
    const [{ grade, check }] = members;
    const names = members.map((member, index) => [index > 0 && " and ", classList.link(member.grade)]);
    return html`<div class="case"><h3>${grade.group && `${grade.group.name}: `}${names}</h3>${evidenceView(shared ? { ...check, message: "" } : check, { facts: true })}</div>`;
  });
  const grades = results.map(({ grade }) => grade);
  const all = classList.filter(grades, `wait on “${first.name}”`, `List all ${grades.length}`);
  const rest =
    works.length > MOST_WAITING &&
    html`<p>These are the first ${MOST_WAITING}. Each student's page has their evidence. ${all}</p>`;
  const worth = first.gate ? "A gate" : count(first.maxPoints, "point");
  const why = first.kind === "manual" ? "marked by hand" : "which the grader could not decide";
  return group(grades.length, first.name, `${worth}, ${why}. Its id is ${first.id}.`, [
    shared && evidenceView({ message: first.message }, { facts: false }),
    rest,
    shown,
  ]);
}

/** A row that unfolds, with the number of students that it is about. */
export function group(students: number, title: string, gist: string, body: Content): Markup {
  return html`<details class="group">
      <summary>
        <span class="tally"><b>${students}</b> ${students === 1 ? "student" : "students"}</span>
        <span class="gist"><b>${title}</b> <span class="aside">${escapeLine(clip(gist, 200))}</span></span>
      </summary>
      <div>${body}</div>
    </details>`;
}
