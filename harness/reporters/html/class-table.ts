import { languageOf } from "../../languages/index.ts";
import type { Grade } from "../../model/grade.ts";
import { isFailure, pointsToCome, showNumber, showSigned } from "../wording.ts";
import { stateBadge } from "./arithmetic.ts";
import type { ClassList, Row } from "./class-list.ts";
import { LABELS, labelsView } from "./labels.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { badge } from "./parts.ts";

interface Column {
  title: string;
  /** `number` sorts by value, and `wide` is left out on a narrow screen. */
  classes: string;
  cell(grade: Grade, classList: ClassList): Content;
  /** The cell of a student who handed in nothing, if it isn't a dash. */
  missing?(name: string): Content;
}

const COLUMNS: Column[] = [
  { title: "Student", classes: "", cell: student, missing: (name) => name },
  { title: "Language", classes: "wide", cell: ({ language }) => (language ? languageOf(language).title : "–") },
  { title: "State", classes: "", cell: stateBadge, missing: () => badge("blocked", "Missing") },
  { title: "Failed", classes: "number wide", cell: ({ checks }) => checks.filter(isFailure).length },
  { title: "Adjusted", classes: "number wide", cell: adjusted },
  { title: "Pending", classes: "number wide", cell: (grade) => showNumber(pointsToCome(grade)) },
  { title: "Score", classes: "number", cell: ({ score }) => (score === null ? "–" : showNumber(score)) },
];

/** Every student. `assets/class.js` adds sorting and searching; without it the table is still whole. */
export function classTable(classList: ClassList): Markup {
  const heads = COLUMNS.map(
    ({ title, classes }, index) =>
      html`<th scope="col" class="${classes}" aria-sort="${index === 0 ? "ascending" : "none"}"><button type="button">${title}</button></th>`,
  );
  const cells = (row: Row): Markup[] =>
    COLUMNS.map(
      ({ classes, cell, missing }) =>
        html`<td class="${classes}">${typeof row === "string" ? (missing?.(row) ?? "–") : cell(row, classList)}</td>`,
    );
  return html`<div class="tools">
      <input type="search" aria-label="Search the students" autocomplete="off" placeholder="Search by name, id, label or state">
      <p role="status" class="aside"></p>
      <button type="button" id="everyone" hidden>Show everyone</button>
    </div>
    ${labelFilters(classList)}
    <div class="card flush"><table class="students">
      <thead><tr>${heads}</tr></thead>
      <tbody>${classList.rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
    </table></div>
    <button type="button" id="rest" hidden>Show the rest</button>`;
}

function labelFilters({ rows, grades, filter }: ClassList): Content {
  const all = [
    { title: "Missing", did: "handed in nothing", chosen: rows.filter((row) => typeof row === "string") },
    ...LABELS.map(({ title, did, fits }) => ({ title, did, chosen: grades.filter(fits) })),
  ].filter(({ chosen }) => chosen.length > 0);
  const buttons = all.map(({ title, did, chosen }) => filter(chosen, did, `${title} (${chosen.length})`));
  return buttons.length > 0 && html`<p class="tools">${buttons}</p>`;
}

function student(grade: Grade, classList: ClassList): Content {
  const { id, name = id, group } = grade;
  const about = [name !== id && id, group?.name].filter(Boolean).join(" · ");
  return [classList.link(grade), about !== "" && html` <span class="aside">${about}</span>`, labelsView(grade)];
}

function adjusted({ adjustments }: Grade): Content {
  if (adjustments.length === 0) return 0;
  const points = adjustments.reduce((sum, adjustment) => sum + adjustment.points, 0);
  return html`<span title="${adjustments.map(({ reason }) => reason).join("; ")}">${showSigned(points)}</span>`;
}
