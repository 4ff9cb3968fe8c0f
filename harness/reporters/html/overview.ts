import type { Grade } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { showNumber, stateOf } from "../wording.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { percent } from "./parts.ts";

const MOST_BINS = 12;

/** The class in a few figures, and the spread of its scores. A student without a score is in neither mean nor chart. */
export function overview(grades: Grade[]): Markup {
  const scores = grades.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const maxScore = grades[0]?.maxScore ?? 0;
  const inState = (state: ReturnType<typeof stateOf>): number => grades.filter((one) => stateOf(one) === state).length;
  const [pending, held] = [inState("pending"), inState("on hold")];
  const outOf = (value: number): Content =>
    scores.length === 0 ? "–" : html`${showNumber(Number(value.toFixed(1)))} <small>/ ${showNumber(maxScore)}</small>`;
  const middle = (scores.length - 1) / 2;
  const figures: [string, Content][] = [
    ["Handed in", grades.length],
    ["Final", inState("final")],
    [held > 0 ? "Pending or on hold" : "Pending", pending + held],
    ["Not graded", grades.length - scores.length],
    ["Median", outOf(((scores[Math.floor(middle)] ?? 0) + (scores[Math.ceil(middle)] ?? 0)) / 2)],
    ["Mean", outOf(scores.reduce((sum, score) => sum + score, 0) / scores.length)],
  ];
  return html`<div class="overview">
      <dl class="card figures">
        ${figures.map(([label, value]) => html`<div><dt>${label}</dt><dd class="figure">${value}</dd></div>`)}
      </dl>
      ${scores.length > 0 && distribution(scores, maxScore, pending)}
    </div>`;
}

function distribution(scores: number[], maxScore: number, pending: number): Markup {
  const top = Math.max(maxScore, scores.at(-1) ?? 0);
  const width = binWidth(top);
  const binOf = (score: number): number => Math.max(0, Math.floor(score / width));
  const bins = Array.from({ length: binOf(top) + 1 }, (_, bin) => scores.filter((one) => binOf(one) === bin).length);
  const tallest = Math.max(...bins);
  const columns = bins.map((students, bin) => {
    const label = `${count(students, "student")} from ${bin * width} to under ${(bin + 1) * width} points`;
    const y = percent(tallest - students, tallest);
    return html`<li title="${label}"><span class="unseen">${label}</span>
        <svg aria-hidden="true">
          <rect y="${y}" width="100%" height="${percent(students, tallest)}" rx="3"/>
          <text x="50%" y="${y}" dy="-6">${students > 0 && students}</text>
        </svg>
        <span aria-hidden="true">${bin * width}</span>
      </li>`;
  });
  return html`<figure class="card">
      <figcaption>Students by score${pending > 0 && html` <span class="aside">without the points that are pending</span>`}</figcaption>
      <ol class="histogram">${columns}</ol>
    </figure>`;
}

/** The least of 1, 2, 5, 10, 20 and so on that needs few enough columns. */
function binWidth(top: number, scale = 1): number {
  return [scale, 2 * scale, 5 * scale].find((width) => top / width < MOST_BINS) ?? binWidth(top, 10 * scale);
}
