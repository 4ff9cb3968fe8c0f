import { languageOf } from "../../languages/index.ts";
import type { Grade } from "../../model/grade.ts";
import { isWrong, showNumber, showSigned } from "../wording.ts";
import { stateBadge } from "./arithmetic.ts";
import type { ClassList } from "./class-list.ts";
import { type Content, html, type Markup } from "./markup.ts";

interface Column {
  title: string;
  /** `number` sorts by value, and `wide` is left out on a narrow screen. */
  classes: string;
  cell(grade: Grade, classList: ClassList): Content;
}

const COLUMNS: Column[] = [
  { title: "Student", classes: "", cell: student },
  { title: "Language", classes: "wide", cell: ({ language }) => (language ? languageOf(language).title : "–") },
  { title: "State", classes: "", cell: stateBadge },
  { title: "Failed", classes: "number wide", cell: ({ checks }) => checks.filter(isWrong).length },
  { title: "Adjusted", classes: "number wide", cell: adjusted },
  { title: "Pending", classes: "number wide", cell: ({ pendingPoints }) => showNumber(pendingPoints) },
  { title: "Score", classes: "number", cell: ({ score }) => (score === null ? "–" : showNumber(score)) },
];

/** Every student. `assets/class.js` adds sorting and searching; without it the table is still whole. */
export function classTable(classList: ClassList): Markup {
  const heads = COLUMNS.map(
    ({ title, classes }, index) =>
      html`<th scope="col" class="${classes}" aria-sort="${index === 0 ? "ascending" : "none"}"><button type="button">${title}</button></th>`,
  );
  const cells = (grade: Grade): Markup[] =>
    COLUMNS.map(({ classes, cell }) => html`<td class="${classes}">${cell(grade, classList)}</td>`);
  return html`<div class="tools">
      <input type="search" aria-label="Search the students" placeholder="Search by name, id, language or state">
      <p role="status" class="aside"></p>
      <button type="button" id="everyone" hidden>Show everyone</button>
    </div>
    <div class="card flush"><table class="students">
      <thead><tr>${heads}</tr></thead>
      <tbody>${classList.grades.map((grade) => html`<tr>${cells(grade)}</tr>`)}</tbody>
    </table></div>
    <button type="button" id="rest" hidden>Show the rest</button>`;
}

function student(grade: Grade, classList: ClassList): Content {
  const { id, name = id } = grade;
  return [classList.link(grade), name !== id && html` <span class="aside">${id}</span>`];
}

function adjusted({ adjustments }: Grade): Content {
  if (adjustments.length === 0) return 0;
  const points = adjustments.reduce((sum, adjustment) => sum + adjustment.points, 0);
  return html`<span title="${adjustments.map(({ reason }) => reason).join("; ")}">${showSigned(points)}</span>`;
}
