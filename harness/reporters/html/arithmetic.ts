import type { Grade } from "../../model/grade.ts";
import { caveats, pointsToCome, showNumber, showScore, showSigned, stateOf } from "../wording.ts";
import { html, type Markup } from "./markup.ts";
import { badge, bar } from "./parts.ts";

/** The score, and the sum that leads to it. */
export function arithmeticView(grade: Grade): Markup {
  const { score, maxScore } = grade;
  const toCome = pointsToCome(grade);
  const told = caveats(grade).map((sentence) => html`<p>${sentence}</p>`);
  if (score === null) return html`<div class="card score"><div><p class="figure">Not graded</p>${told}</div></div>`;
  const shares = [
    { status: "passed", amount: score },
    { status: "review", amount: toCome },
  ] as const;
  return html`<div class="card score">
      <div>
        <p class="figure">${showNumber(score)} <small>/ ${showNumber(maxScore)}</small> ${stateBadge(grade)}</p>
        ${bar([...shares], Math.max(maxScore, score + toCome))}
        ${told}
      </div>
      ${sumView(grade)}
    </div>`;
}

export function stateBadge(grade: Grade): Markup {
  const state = stateOf(grade);
  if (state === "on hold") return badge("review", "On hold");
  if (state === "final") return html`<span class="badge plain">Final</span>`;
  return state === "pending" ? badge("review", "Pending") : badge("error");
}

function sumView(grade: Grade): Markup {
  let running = grade.earned;
  const adjustments = grade.adjustments.map(({ reason, points }) => {
    const before = running;
    running += points;
    const change = `from ${showNumber(before)} to ${showNumber(running)}`;
    return line(html`${reason} <span class="aside">${change}</span>`, showSigned(points));
  });
  const extra = grade.checks.reduce((sum, { extraCredit, points }) => sum + (extraCredit ? (points ?? 0) : 0), 0);
  const ofWhich = extra > 0 && html` <span class="aside">with ${showNumber(extra)} of extra credit</span>`;
  return html`<table class="sum" aria-label="How the score adds up">
      <tbody>${line(html`Earned on the checks${ofWhich}`, showNumber(grade.earned))}${adjustments}</tbody>
      <tfoot>${line(html`${stateOf(grade) !== "final" && !grade.overridden ? "Score so far" : "Score"}`, showScore(grade))}</tfoot>
    </table>`;
}

function line(label: Markup, amount: string): Markup {
  return html`<tr><th scope="row">${label}</th><td class="number">${amount}</td></tr>`;
}
