import { languageOf } from "../../languages/index.ts";
import type { CheckResult, Grade } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { isLost } from "../../model/verdict.ts";
import { byCause, causesFirst, type Group } from "../causes.ts";
import { studentView } from "../student-view.ts";
import { isWrong, nameOf } from "../wording.ts";
import { arithmeticView } from "./arithmetic.ts";
import { card, checksTable, lossOf } from "./checks.ts";
import { type EvidenceOptions, evidenceView } from "./evidence.ts";
import { labelsView } from "./labels.ts";
import { type Content, hrefOf, html, type Markup } from "./markup.ts";
import { page } from "./page.ts";
import { isMarked, notice, type Section, sections } from "./parts.ts";
import { linkToSource, sourceView } from "./source.ts";
import { lineCommentsView } from "./staff-marks.ts";

interface PageContent {
  /** The lab's title. */
  title: string;
  grade: Grade;
  /** The student's own source. */
  files: SourceFile[];
}

/** The staff's page for the student before or after this one in the class's table. */
export interface Neighbour {
  name: string;
  path: string;
}

/** The paths are relative to the staff's page. */
interface StaffContent {
  classPath: string;
  studentPath: string;
  previous?: Neighbour;
  next?: Neighbour;
  flaggedMarks?: string[];
}

const HIDDEN = "Hidden checks";
const NO_TIME = 'Canvas gives no time. Fill in "submitted" in the marks file, or give a total.';

/** A page that stands alone and can be sent to the student. */
export function studentPage({ released, ...content }: PageContent & { released: boolean }): string {
  const view = studentView(content.grade, released);
  // All concealed checks say the same, so they share a card.
  const isSeveral = view.checks.filter(({ concealed, status }) => concealed && status !== "passed").length > 1;
  const checks = view.checks.map((check) =>
    check.concealed && isSeveral && !isMarked(check) ? { ...check, cause: HIDDEN, obstacle: HIDDEN } : check,
  );
  return gradePage({ ...content, grade: { ...view, checks } });
}

/** The same with hidden checks and the evidence for marking. */
export function staffPage(content: PageContent & StaffContent): string {
  const checks = content.grade.checks.map(splitByEvidence);
  return gradePage({ ...content, grade: { ...content.grade, checks } }, content);
}

function staffBanner({ classPath, studentPath, previous, next }: StaffContent): Markup {
  const link = (to: Neighbour | undefined, rel: string, label: string): Content =>
    to && html`<a rel="${rel}" href="${hrefOf(to.path)}">${label}: ${to.name}</a>`;
  return html`<nav aria-label="Other pages">
      <p class="staff">
        <a href="${hrefOf(classPath)}">← The class</a>
        <strong>For staff only</strong>
        <a href="${hrefOf(studentPath)}">The page to send →</a>
      </p>
      <p class="neighbours">${link(previous, "prev", "Previous")}${link(next, "next", "Next")}</p>
    </nav>`;
}

function gradePage({ title, grade, files }: PageContent, staff?: StaffContent): string {
  const { id, name, language, checks, notes, comment, lineComments = [] } = grade;
  const forStaff = staff !== undefined;
  const options: EvidenceOptions = { facts: false, linkTo: (finding) => linkToSource(files, finding) };
  // A failed gate costs every point, so it is the first thing to mend.
  const groups = causesFirst(byCause(checks.filter((check) => !isMarked(check)))).sort(
    (a, b) => Number(b.some(isGate)) - Number(a.some(isGate)) || lossOf(b) - lossOf(a),
  );
  const marked = checks.filter(isMarked).map((check): Group => [check]);
  const context = { checks, groups: [...groups, ...marked], options };
  const cards = (id: string, title: string, wanted: (group: Group) => boolean, among = groups): Section => {
    const chosen = among.filter(wanted);
    return { id, title, body: chosen.length > 0 && chosen.map((group) => card(group, context)) };
  };
  const lost = cards("lost", forStaff ? "Failures" : "What to fix", (group) => group.some(isWrong));
  const waiting = cards("waiting", "Waits for staff", ([{ status }]) => status === "review");
  const about = [name !== undefined && name !== id && id, language && languageOf(language).title].filter(Boolean);
  const body = html`${staff && staffBanner(staff)}
    <header><p class="eyebrow">${title}</p><h1>${nameOf(grade)}</h1><p class="aside">${about.join(" · ")}${forStaff && labelsView(grade)}</p></header>
    <main>
      <h2 class="unseen">Score</h2>
      ${arithmeticView(grade)}
      ${notice("Flagged marks, which keep this score out of the gradebook", staff?.flaggedMarks ?? [], "review")}
      ${notice("Late, and out of the gradebook", forStaff && grade.heldFor?.includes("lateWithoutTime") ? [NO_TIME] : [], "review")}
      ${notice("From the staff", comment ? [comment] : [])}
      ${notice("Notes", notes)}
      ${sections([
        cards("errors", "Not graded", ([{ status }]) => status === "error"),
        ...(forStaff
          ? [waiting, lost, { id: "facts", title: "For marking", body: factsView(checks) }]
          : [lost, waiting]),
        cards("extra", "Extra credit", (group) => group.every(isLost) && !group.some(isWrong)),
        cards("marked", "Marked by hand", () => true, marked),
        {
          id: "comments",
          title: "Comments on lines",
          body: lineCommentsView(lineComments, (one) => linkToSource(files, one)),
        },
        { id: "checks", title: "All checks", body: checksTable(checks, context.groups) },
        { id: "source", title: "Source", body: files.length > 0 && sourceView(files, checks, lineComments) },
      ])}
    </main>`;
  return page({ title: `${nameOf(grade)} · ${title}`, body, styles: ["grade.css"] });
}

function isGate({ gate }: CheckResult): boolean {
  return gate;
}

/** Each manual item carries the same facts, which are shown once and stay after it has been marked. */
function factsView(checks: CheckResult[]): Content {
  const all = checks.flatMap(({ evidence }) => evidence?.facts ?? []);
  const facts = [...new Map(all.map((fact) => [JSON.stringify(fact), fact])).values()];
  return (
    facts.length > 0 &&
    html`<div class="card">${evidenceView({ message: "", evidence: { facts } }, { facts: true })}</div>`
  );
}

/** Checks in review share a card only if their evidence is the same, since the marker needs to see all of it. */
function splitByEvidence(check: CheckResult): CheckResult {
  const { status, cause, evidence } = check;
  return status === "review" && cause !== undefined ? { ...check, cause: JSON.stringify([cause, evidence]) } : check;
}
