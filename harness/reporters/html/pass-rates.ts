import type { CheckResult, Grade } from "../../model/grade.ts";
import { isLost } from "../../model/verdict.ts";
import { isHandMarked, showNumber } from "../wording.ts";
import { type ClassList, type GradedChecks, groupResults } from "./class-list.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { bar, inParts, tags } from "./parts.ts";

/** Shows a row for each check. The rate counts only decided results, so that unmarked work doesn't lower it. */
export function passRates(classList: ClassList): Content {
  const checks = groupResults(classList.grades, (check) => !isHandMarked(check) && check.id);
  if (checks.length === 0) return false;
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

/** Shows a row for each item that is marked by hand, with the mean of the marks given so far. */
export function meanMarks(classList: ClassList): Content {
  const items = groupResults(classList.grades, (check) => isHandMarked(check) && check.id);
  if (items.length === 0) return false;
  const rows = items.map((results) => {
    const { check } = results[0];
    const marks = results.flatMap((result) => result.check.points ?? []);
    const mean = marks.reduce((sum, points) => sum + points, 0) / Math.max(marks.length, 1);
    const open = whoIn(results, ({ points }) => points === null);
    return html`<tr>
        <th scope="row">${check.name}${tags(check)}</th>
        <td class="number share">${marks.length === 0 ? "–" : `${showNumber(mean)} / ${showNumber(check.maxPoints)}`}</td>
        <td>${bar([{ status: "passed", amount: mean }], check.maxPoints)}</td>
        <td class="number">${marks.length}</td>${countCell(open, `have “${check.name}” open`, classList)}
      </tr>`;
  });
  return html`<div class="card flush"><table class="rates">
      <thead><tr>
        <th scope="col">Item</th><th scope="col" colspan="2">Mean mark</th>
        <th scope="col" class="number">Marked</th><th scope="col" class="number">Open</th>
      </tr></thead>
      <tbody>${rows}</tbody>
    </table></div>`;
}

function whoIn(results: GradedChecks, wanted: (check: CheckResult) => boolean): Grade[] {
  return results.filter(({ check }) => wanted(check)).map(({ grade }) => grade);
}

function countCell(grades: Grade[], did: string, { filter }: ClassList): Markup {
  return html`<td class="number">${grades.length === 0 ? html`<span class="aside">0</span>` : filter(grades, did, grades.length)}</td>`;
}

function row(results: GradedChecks, classList: ClassList): Markup {
  const { check } = results[0];
  const passed = whoIn(results, ({ status }) => status === "passed").length;
  const lost = whoIn(results, isLost);
  const open = whoIn(results, ({ status }) => status === "review" || status === "error");
  const decided = passed + lost.length;
  // Rounded down, so that 100% means everyone.
  const rate = decided === 0 ? "–" : `${Math.floor((100 * passed) / decided)}%`;
  return html`<tr>
      <th scope="row">${check.name}${tags(check)}</th>
      <td class="number share">${rate}</td><td>${bar(
        [
          { status: "passed", amount: passed },
          { status: "failed", amount: lost.length },
        ],
        decided,
      )}</td>
      ${countCell(lost, `failed “${check.name}”`, classList)}${countCell(open, `have “${check.name}” open`, classList)}
    </tr>`;
}
