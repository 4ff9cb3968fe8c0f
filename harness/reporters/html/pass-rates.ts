import type { CheckResult, Grade } from "../../model/grade.ts";
import { isLost } from "../../model/verdict.ts";
import { type ClassList, type GradedChecks, groupResults } from "./class-list.ts";
import { html, type Markup } from "./markup.ts";
import { bar, inParts, tags } from "./parts.ts";

/** Shows a row for each check. The rate counts only decided results, so that unmarked work doesn't lower it. */
export function passRates(classList: ClassList): Markup {
  const checks = groupResults(classList.grades, ({ id }) => id);
  const rows = checks.map((results) => ({ part: results[0].check.part, row: row(results, classList) }));
  return html`<div class="card flush"><table class="rates">
      <thead><tr>
        <th scope="col">Check</th><th scope="col" colspan="2">Pass rate</th>
        <th scope="col" class="number">Failed</th><th scope="col" class="number">Open</th>
      </tr></thead>
      ${inParts(rows, 5)}
    </table></div>
    <p class="aside">Open checks wait for staff or were not graded, and don't count in the rate.</p>`;
}

function row(results: GradedChecks, classList: ClassList): Markup {
  const { check } = results[0];
  const who = (wanted: (check: CheckResult) => boolean): Grade[] =>
    results.filter((result) => wanted(result.check)).map(({ grade }) => grade);
  const passed = who(({ status }) => status === "passed").length;
  const lost = who(isLost);
  const open = who(({ status }) => status === "review" || status === "error");
  const decided = passed + lost.length;
  // Rounded down, so that 100% means everyone.
  const rate = decided === 0 ? "–" : `${Math.floor((100 * passed) / decided)}%`;
  const cell = (grades: Grade[], did: string): Markup =>
    html`<td class="number">${grades.length === 0 ? html`<span class="aside">0</span>` : classList.filter(grades, did, grades.length)}</td>`;
  return html`<tr>
      <th scope="row">${check.name}${tags(check)}</th>
      <td class="number share">${rate}</td><td>${bar(
        [
          { status: "passed", amount: passed },
          { status: "failed", amount: lost.length },
        ],
        decided,
      )}</td>
      ${cell(lost, `failed “${check.name}”`)}${cell(open, `have “${check.name}” open`)}
    </tr>`;
}
