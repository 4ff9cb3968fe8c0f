import type { CheckResult } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { calledBy, type Group, headingOf, hintsOf } from "../causes.ts";
import { clip, isWrong, showPoints } from "../wording.ts";
import { type EvidenceOptions, evidenceView } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { checkBadge, inParts, tags } from "./parts.ts";
import { deductionsView } from "./staff-marks.ts";

export interface CardContext {
  /** All of the grade's checks, and all the groups that have a card. */
  checks: CheckResult[];
  groups: Group[];
  options: EvidenceOptions;
}

/** What went wrong with the first check of the group, and what that costs in all of them. */
export function card(group: Group, { checks, groups, options }: CardContext): Markup {
  const [first] = group;
  const heading = headingOf(group);
  const isAlone = group.length === 1 && heading === first.name;
  const affected = group.map(
    (
      check,
    ) => html`<li><span>${check.name}${group.length > 1 && tags(check)}</span> <span class="aside number">${showPoints(check)}</span>
        ${remark("From the staff", check.comment)}</li>`,
  );
  const [called] = isWrong(first) ? (calledBy(group, groups).find((other) => other.some(isWrong)) ?? []) : [];
  return html`<article class="card" id="${anchorOf(first, checks)}">
      <div class="heading">
        ${checkBadge(first)}<h3>${clip(heading, 200)}${group.length === 1 && tags(first)}</h3><span class="number">${totalOf(group)}</span>
      </div>
      ${evidenceView(first, options)}
      ${deductionsView(first)}
      ${called && html`<p class="remark">This may call <code>${called.evidence?.methods?.[0]}</code>, so first see <a href="#${anchorOf(called, checks)}">${called.name}</a>.</p>`}
      ${hintsOf(group).map((hint) => remark("Hint", hint))}
      ${isAlone ? remark("From the staff", first.comment) : html`<div class="also"><p>This affects ${count(group.length, "check")}:</p><ul>${affected}</ul></div>`}
    </article>`;
}

/** The points that the group has cost. Unearned extra credit is no loss. */
export function lossOf(group: Group): number {
  return group.filter(isWrong).reduce((sum, { points, maxPoints }) => sum + maxPoints - (points ?? 0), 0);
}

function totalOf(group: Group): string {
  const required = group.filter(({ extraCredit }) => !extraCredit);
  const counted = required.length > 0 ? required : group;
  const sum = (key: "points" | "maxPoints"): number => counted.reduce((total, check) => total + (check[key] ?? 0), 0);
  const [first] = group;
  return showPoints({ ...first, points: first.points === null ? null : sum("points"), maxPoints: sum("maxPoints") });
}

function anchorOf(check: CheckResult, checks: CheckResult[]): string {
  return `check-${checks.indexOf(check) + 1}`;
}

function remark(label: string, text: string | false | undefined): Content {
  return !!text && html`<p class="remark"><b>${label}</b> <span class="message">${text}</span></p>`;
}

/** Every check. One that has a card links to it. */
export function checksTable(checks: CheckResult[], groups: Group[]): Markup {
  const rows = checks.map((check) => {
    const first = groups.find((group) => group.includes(check))?.[0];
    const name = first ? html`<a href="#${anchorOf(first, checks)}">${check.name}</a>` : check.name;
    const row = html`<tr>
        <th scope="row">${name}${tags(check)}${!first && [remark("Note", check.message), deductionsView(check), remark("From the staff", check.comment)]}</th>
        <td>${checkBadge(check)}</td><td class="number">${showPoints(check)}</td>
      </tr>`;
    return { part: check.part, row };
  });
  return html`<div class="card flush"><table class="checks">
      <thead><tr><th scope="col">Check</th><th scope="col">Result</th><th scope="col" class="number">Points</th></tr></thead>
      ${inParts(rows, 3)}
    </table></div>`;
}
