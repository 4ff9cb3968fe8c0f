import type { CheckResult, LineComment } from "../../model/grade.ts";
import { showPlace } from "../../model/source.ts";
import { showNumber } from "../wording.ts";
import { type Content, html } from "./markup.ts";

/** The rubric items that staff applied to a check. */
export function deductionsView({ deductions = [] }: CheckResult): Content {
  const items = deductions.map(
    ({ comment, deduct }) =>
      html`<li><span class="message">${comment}</span> ${!!deduct && html`<b class="number">−${showNumber(deduct)}</b>`}</li>`,
  );
  return items.length > 0 && html`<ul class="deductions">${items}</ul>`;
}

/** Every comment on a line. Each links to its line where the page has the file. */
export function lineCommentsView(
  comments: LineComment[],
  linkTo: (comment: LineComment) => string | undefined,
): Content {
  const items = comments.map((one) => {
    const [href, place] = [linkTo(one), html`<code>${showPlace(one)}</code>`];
    return html`<li>${href === undefined ? place : html`<a href="${href}">${place}</a>`} <span class="message">${one.comment}</span></li>`;
  });
  return items.length > 0 && html`<div class="card"><ul class="findings">${items}</ul></div>`;
}

export function lineCommentView({ comment }: LineComment): Content {
  return html`<p class="finding from-staff"><b>From the staff</b> <span class="message">${comment}</span></p>`;
}
