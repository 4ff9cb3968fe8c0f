import type { Grade } from "../../model/grade.ts";
import type { Excerpt, SimilarPair } from "../../model/similarity.ts";
import { count } from "../../model/text.ts";
import { clip, nameOf } from "../wording.ts";
import type { ClassList } from "./class-list.ts";
import { type Content, html, type Markup } from "./markup.ts";

const FIRST_PAIRS = 8;
const MOST_PAIRS = 500;
const MOST_LINES = 40;
const LONGEST_LINE = 200;

/** The closest pairs, each with its matching stretches side by side. */
export function similarPairs(pairs: SimilarPair[], { grades, link }: ClassList): Content {
  if (pairs.length === 0) return false;
  const byId = new Map(grades.map((grade) => [grade.id, grade]));
  const views = pairs.slice(0, MOST_PAIRS).map(({ ids, identical, share, stretches }) => {
    const both = ids.flatMap((id) => byId.get(id) ?? []);
    const gist = identical ? "The files are identical." : "Alike, apart from names, strings, comments and order.";
    const rows = stretches.map(
      (stretch) => html`<div class="sides">${stretch.map((excerpt, side) => excerptView(excerpt, both[side]))}</div>`,
    );
    return html`<details class="group pair">
      <summary>
        <span class="tally"><b>${Math.floor(share * 100)}%</b> alike</span>
        <span class="gist"><b>${both.map(withGroup).join(" and ")}</b> <span class="aside">${gist}</span></span>
      </summary>
      <div>
        <div class="sides">${both.map((grade) => html`<h3>${link(grade)}</h3>`)}</div>
        ${rows.length > 0 ? rows : html`<p class="aside">Only closer pairs are shown side by side. Each name leads to the code.</p>`}
      </div>
    </details>`;
  });
  const rest = views.slice(FIRST_PAIRS);
  const left = pairs.length - views.length;
  return html`<p class="caution"><b>Likeness is no proof of copying.</b> Students may have followed the same example or
      had the same help, so read the code and ask them. The figure is how much of the shorter submission is in the other,
      without the code that the lab gives or that most of the class has. No score depends on it, and no student sees it.</p>
    <div class="card flush">
      ${views.slice(0, FIRST_PAIRS)}
      ${rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${rest}</details>`}
    </div>
    ${left > 0 && html`<p class="aside">This list leaves out ${count(left, "more pair")}, none of them closer than these.</p>`}`;
}

function withGroup(grade: Grade): string {
  return grade.group === undefined ? nameOf(grade) : `${nameOf(grade)} (${grade.group.name})`;
}

function excerptView({ path, firstLine, lines }: Excerpt, author: Grade | undefined): Markup {
  const shown = lines.slice(0, MOST_LINES).map((line) => clip(line, LONGEST_LINE));
  const indent = Math.min(...shown.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  const place = lines.length === 1 ? `line ${firstLine}` : `lines ${firstLine} to ${firstLine + lines.length - 1}`;
  const text = [...shown.map((line) => line.slice(indent)), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n");
  return html`<div><p class="aside">${author && `${nameOf(author)}: `}${path}, ${place}</p><pre>${text}</pre></div>`;
}
