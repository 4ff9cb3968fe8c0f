import type { CheckResult, Grade } from "../../model/grade.ts";
import { LANGUAGE_TITLES } from "../../model/language.ts";
import type { SourceFile } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { byCause } from "../causes.ts";
import { studentView } from "../student-view.ts";
import { isLost, nameOf, showPoints, showStatus } from "../wording.ts";
import { arithmeticView } from "./arithmetic.ts";
import { evidenceView, type Showing } from "./evidence.ts";
import { type Content, hrefOf, html, type Markup } from "./markup.ts";
import { page } from "./page.ts";
import { badge, inParts, notice, type Section, sections, tags } from "./parts.ts";
import { linkToSource, sourceView } from "./source.ts";

interface Work {
  /** The lab's title. */
  title: string;
  grade: Grade;
  /** The student's own source. */
  files: SourceFile[];
}

type Group = ReturnType<typeof byCause>[number];

/** A page that stands alone and can be sent to the student. */
export function studentPage({ released, ...work }: Work & { released: boolean }): string {
  const view = studentView(work.grade, released);
  // All concealed checks say the same, so they share a card.
  const checks = view.checks.map((check) => (check.hidden && !released ? { ...check, cause: "hidden" } : check));
  return gradePage({ ...work, grade: { ...view, checks } });
}

/** The same with hidden checks and the evidence for marking. The paths are relative to this page. */
export function staffPage({
  classPath,
  studentPath,
  ...work
}: Work & { classPath: string; studentPath: string }): string {
  const banner = html`<nav class="staff" aria-label="Other pages">
      <a href="${hrefOf(classPath)}">← The class</a>
      <strong>For staff only</strong>
      <a href="${hrefOf(studentPath)}">The page to send →</a>
    </nav>`;
  return gradePage(work, banner);
}

function gradePage({ title, grade, files }: Work, staffBanner?: Markup): string {
  const { id, name, language, checks, notes, comment } = grade;
  const forStaff = staffBanner !== undefined;
  const showing: Showing = { facts: forStaff, linkTo: (finding) => linkToSource(files, finding) };
  // A failed gate costs every point, so it is the first thing to mend.
  const groups = byCause(checks).sort((a, b) => Number(b.some(isGate)) - Number(a.some(isGate)));
  const cards = (id: string, title: string, wanted: (check: CheckResult) => boolean): Section => {
    const chosen = groups.filter(([first]) => wanted(first));
    return { id, title, body: chosen.length > 0 && chosen.map((group) => card(group, checks, showing)) };
  };
  const lost = cards("lost", forStaff ? "Failures" : "What to fix", isLost);
  const waiting = cards("waiting", "Waits for staff", ({ status }) => status === "review");
  const about = [name !== undefined && name !== id && id, language && LANGUAGE_TITLES[language]].filter(Boolean);
  const body = html`${staffBanner}
    <header><p class="eyebrow">${title}</p><h1>${nameOf(grade)}</h1><p class="aside">${about.join(" · ")}</p></header>
    <main>
      <h2 class="unseen">Score</h2>
      ${arithmeticView(grade)}
      ${notice("From the staff", comment ? [comment] : [])}
      ${notice("Notes", notes)}
      ${sections([
        cards("errors", "Not graded", ({ status }) => status === "error"),
        ...(forStaff ? [waiting, lost] : [lost, waiting]),
        { id: "checks", title: "All checks", body: checksTable(checks, groups) },
        { id: "source", title: "Source", body: files.length > 0 && sourceView(files, checks) },
      ])}
    </main>`;
  return page({ title: `${nameOf(grade)} · ${title}`, body, styles: ["grade.css"] });
}

function isGate({ gate }: CheckResult): boolean {
  return gate;
}

function card(group: Group, checks: CheckResult[], showing: Showing): Markup {
  const [first, ...others] = group;
  const also = others.map((check) => html`<li>${check.name} <span class="aside">${showPoints(check)}</span></li>`);
  // A hint is about the check's own subject, which a program that never ran has not reached.
  const hint = first.status === "failed" && first.hint;
  return html`<article class="card" id="check-${checks.indexOf(first) + 1}">
      <div class="heading">
        ${badge(first.status, showStatus(first))}<h3>${first.name}${tags(first)}</h3><span class="number">${showPoints(first)}</span>
      </div>
      ${evidenceView(first, showing)}
      ${remark("Hint", hint)}${group.map(({ comment }) => remark("From the staff", comment))}
      ${also.length > 0 && html`<div class="also"><p>The same goes for ${count(also.length, "more check")}:</p><ul>${also}</ul></div>`}
    </article>`;
}

function remark(label: string, text: string | false | undefined): Content {
  return !!text && html`<p class="remark"><b>${label}</b> <span class="message">${text}</span></p>`;
}

function checksTable(checks: CheckResult[], groups: Group[]): Markup {
  const rows = checks.map((check) => {
    const teller = groups.find((group) => group.includes(check))?.[0];
    const name = teller ? html`<a href="#check-${checks.indexOf(teller) + 1}">${check.name}</a>` : check.name;
    const row = html`<tr>
        <th scope="row">${name}${tags(check)}${!teller && remark("From the staff", check.comment)}</th>
        <td>${badge(check.status, showStatus(check))}</td><td class="number">${showPoints(check)}</td>
      </tr>`;
    return { part: check.part, row };
  });
  return html`<div class="card flush"><table class="checks">
      <thead><tr><th scope="col">Check</th><th scope="col">Result</th><th scope="col" class="number">Points</th></tr></thead>
      ${inParts(rows, 3)}
    </table></div>`;
}
