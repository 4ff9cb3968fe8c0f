import type { CheckResult, Grade } from "../../model/grade.ts";
import { nameOf } from "../wording.ts";
import { type Content, hrefOf, html, type Markup } from "./markup.ts";

/** A student's grade, or the name of one who handed in nothing. */
export type Row = Grade | string;

/** The students on the class page, with helpers that link to them or filter the table. */
export interface ClassList {
  /** Both are in the order of the table's rows. */
  rows: Row[];
  grades: Grade[];
  link(grade: Grade): Markup;
  /** A button that narrows the table to these students, and says there that they are those who `did` something. */
  filter(rows: Row[], did: string, text: Content): Markup;
}

export function inNameOrder<T>(students: T[], name: (student: T) => string): T[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return students.toSorted((a, b) => compare(name(a), name(b)));
}

export function classListOf(submissions: Grade[], missing: string[], pageOf: (id: string) => string): ClassList {
  const rows = inNameOrder([...submissions, ...missing], (row) => (typeof row === "string" ? row : nameOf(row)));
  // Two missing students may have one name.
  const numbersOf = new Map<Row, number[]>();
  for (const [number, row] of rows.entries()) numbersOf.set(row, [...(numbersOf.get(row) ?? []), number]);
  return {
    rows,
    grades: rows.filter((row) => typeof row !== "string"),
    link: (grade) => html`<a href="${hrefOf(pageOf(grade.id))}">${nameOf(grade)}</a>`,
    filter: (chosen, did, text) => {
      const numbers = chosen.flatMap((row) => numbersOf.get(row) ?? []).join(" ");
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
  const results = grades.flatMap((grade) => grade.checks.map((check) => ({ grade, check })));
  return groupBy(results, ({ check }) => keyOf(check));
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string | false): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === false) continue;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return [...groups.values()];
}
