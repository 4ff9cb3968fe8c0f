import type { Results } from "../../model/grade.ts";
import type { SimilarPair } from "../../model/similarity.ts";
import { isFailure } from "../wording.ts";
import { classListOf } from "./class-list.ts";
import { classTable } from "./class-table.ts";
import { sameCause } from "./failures.ts";
import { waiting } from "./groups.ts";
import { type Content, html } from "./markup.ts";
import { overview } from "./overview.ts";
import { page } from "./page.ts";
import { notice, sections } from "./parts.ts";
import { meanMarks, passRates } from "./pass-rates.ts";
import { similarPairs } from "./similar.ts";

interface ClassPageOptions {
  /** The path of the staff's page for a student, relative to this one. */
  pageOf(id: string): string;
  /** Those on the roster who handed in nothing. */
  missing?: string[];
  /** What was handed in but matches nobody on the roster. */
  unmatched?: string[];
  warnings?: string[];
  similar?: SimilarPair[];
}

const SHORT_LIST = 6;

/** The staff's view of the whole class. It shows hidden checks, so it is not for students. */
export function classPage(
  results: Results,
  { pageOf, missing = [], unmatched = [], warnings = [], similar = [] }: ClassPageOptions,
): string {
  const { title, submissions, tools, isolation } = results;
  const classList = classListOf(submissions, missing, pageOf);
  const anyone = classList.rows.length > 0;
  const versions = Object.entries(tools).map(([tool, version]) => `${tool} ${version}`);
  const body = html`<header><p class="eyebrow">The class · for staff only</p><h1>${title}</h1></header>
    <main>
      <h2 class="unseen">Overview</h2>
      ${overview(classList.grades)}
      <div class="notices">
        ${list("Warnings", warnings)}${list("Handed in nothing", missing)}${list("Matched nobody", unmatched)}
      </div>
      ${sections([
        { id: "errors", title: "Not graded", body: sameCause(classList, ({ status }) => status === "error") },
        { id: "waiting", title: "Waits for staff", body: waiting(classList) },
        { id: "failures", title: "Common failures", body: sameCause(classList, isFailure) },
        { id: "similar", title: "Similar submissions", body: similarPairs(similar, classList) },
        { id: "checks", title: "Checks", body: passRates(classList) },
        { id: "marks", title: "Marked by hand", body: meanMarks(classList) },
        { id: "students", title: "Students", body: anyone && classTable(classList) },
      ])}
    </main>
    <footer class="aside">${[...versions, `${isolation} isolation`].join(" · ")}</footer>`;
  return page({
    title: `${title} · the class`,
    body,
    styles: ["class.css", "similar.css"],
    script: anyone ? "class.js" : undefined,
  });
}

function list(title: string, lines: string[]): Content {
  const rest = lines.slice(SHORT_LIST).map((line) => html`<li>${line}</li>`);
  const more = rest.length > 0 ? [html`<details><summary>${rest.length} more</summary><ul>${rest}</ul></details>`] : [];
  return notice(`${title} (${lines.length})`, [...lines.slice(0, SHORT_LIST), ...more], "review");
}
