import type { CheckResult, Grade } from "../../model/grade.ts";
import { nameOf } from "../wording.ts";
import { type Content, hrefOf, html, type Markup } from "./markup.ts";

/** The students on the class page, with helpers that link to them or filter the table. */
export interface ClassList {
  /** In the order of the table's rows. */
  grades: Grade[];
  link(grade: Grade): Markup;
  /** A button that narrows the table to these students, and says there that they are those who `did` something. */
  filter(grades: Grade[], did: string, text: Content): Markup;
}

export function classListOf(submissions: Grade[], pageOf: (id: string) => string): ClassList {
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

export interface GradedCheck {
  grade: Grade;
  check: CheckResult;
}

export type GradedChecks = [GradedCheck, ...GradedCheck[]];

/** Groups every student's check results by a key. A result whose key is `false` is left out. */
export function groupResults(grades: Grade[], keyOf: (check: CheckResult) => string | false): GradedChecks[] {
  const groups = new Map<string, GradedChecks>();
  for (const grade of grades) {
    for (const check of grade.checks) {
      const key = keyOf(check);
      if (key === false) continue;
      const group = groups.get(key);
      if (group === undefined) groups.set(key, [{ grade, check }]);
      else group.push({ grade, check });
    }
  }
  return [...groups.values()];
}
