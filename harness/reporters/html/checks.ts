import type { CheckResult } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { type Group, headingOf, hintsOf } from "../causes.ts";
import { clip, showPoints } from "../wording.ts";
import { type EvidenceOptions, evidenceView } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { checkBadge, inParts, tags } from "./parts.ts";

/** What went wrong with the first check of the group, and the names of the others. */
export function card(group: Group, checks: CheckResult[], options: EvidenceOptions): Markup {
  const [first, ...others] = group;
  const heading = headingOf(group);
  const isNamed = heading === first.name;
  const also = (isNamed ? others : group).map(
    (check) => html`<li><span>${check.name}</span> <span class="aside number">${showPoints(check)}</span></li>`,
  );
  const label = isNamed
    ? `The same goes for ${count(also.length, "more check")}`
    : `This affects ${count(also.length, "check")}`;
  return html`<article class="card" id="check-${checks.indexOf(first) + 1}">
      <div class="heading">
        ${checkBadge(first)}<h3>${clip(heading, 200)}${tags(first)}</h3>${isNamed && html`<span class="number">${showPoints(first)}</span>`}
      </div>
      ${evidenceView(first, options)}
      ${hintsOf(group).map((hint) => remark("Hint", hint))}${group.map(({ comment }) => remark("From the staff", comment))}
      ${also.length > 0 && html`<div class="also"><p>${label}:</p><ul>${also}</ul></div>`}
    </article>`;
}

function remark(label: string, text: string | false | undefined): Content {
  return !!text && html`<p class="remark"><b>${label}</b> <span class="message">${text}</span></p>`;
}

/** Every check. One that didn't pass links to the card that says why. */
export function checksTable(checks: CheckResult[], groups: Group[]): Markup {
  const rows = checks.map((check) => {
    const first = groups.find((group) => group.includes(check))?.[0];
    const name = first ? html`<a href="#check-${checks.indexOf(first) + 1}">${check.name}</a>` : check.name;
    const row = html`<tr>
        <th scope="row">${name}${tags(check)}${!first && [remark("Note", check.message), remark("From the staff", check.comment)]}</th>
        <td>${checkBadge(check)}</td><td class="number">${showPoints(check)}</td>
      </tr>`;
    return { part: check.part, row };
  });
  return html`<div class="card flush"><table class="checks">
      <thead><tr><th scope="col">Check</th><th scope="col">Result</th><th scope="col" class="number">Points</th></tr></thead>
      ${inParts(rows, 3)}
    </table></div>`;
}
