import type { Grade } from "../../model/grade.ts";
import { nameOf } from "../wording.ts";
import { type Content, hrefOf, html, type Markup } from "./markup.ts";

/** The students of the class page, and the ways to point at them. */
export interface Roll {
  /** In the order of the table's rows. */
  grades: Grade[];
  link(grade: Grade): Markup;
  /** A button that narrows the table to these students, and says there that they are those who `did` something. */
  filter(grades: Grade[], did: string, text: Content): Markup;
}

export function rollOf(submissions: Grade[], pageOf: (id: string) => string): Roll {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const grades = submissions.toSorted((a, b) => compare(nameOf(a), nameOf(b)));
  const rows = new Map(grades.map((grade, row) => [grade, row]));
  return {
    grades,
    link: (grade) => html`<a href="${hrefOf(pageOf(grade.id))}">${nameOf(grade)}</a>`,
    filter: (chosen, did, text) => {
      const numbers = chosen.map((grade) => rows.get(grade)).join(" ");
      return html`<button type="button" data-rows="${numbers}" title="List who ${did}" data-did="${did}">${text}</button>`;
    },
  };
}
