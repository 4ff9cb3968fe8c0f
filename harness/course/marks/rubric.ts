import { round } from "../../grading/score.ts";
import type { RubricItem } from "../../model/check.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import type { Language } from "../../model/source.ts";
import type { Row } from "../csv/rows.ts";
import { indexBy } from "../lists.ts";

/** A rubric item as a row of the marks file defines it. */
export interface RubricRow extends RubricItem {
  check: string;
  row: Row;
}

export interface Item extends RubricItem {
  /** The rows that define it. With none, it is as the spec has it. */
  rows: RubricRow[];
  /** Whether those rows disagree. */
  isDisputed: boolean;
}

/** The items of a check, in the order in which they were made. */
export type Rubric = (check: string, language: Language | null) => Item[];

/** A row of the marks file replaces the spec's item of the same id. */
export function rubricOf(variants: LanguageVariant[] | undefined, defined: RubricRow[]): Rubric {
  const byCheck = indexBy(defined, ({ check }) => [check.toLowerCase()]);
  const known = new Map<string, Item[]>();
  const find: Rubric = (check, language) => {
    const variant = variants?.find((one) => one.language === language) ?? variants?.[0];
    const fromSpec = variant?.checks.find(({ id }) => id === check)?.rubric ?? [];
    const items = new Map(fromSpec.map((item): [string, Item] => [item.id, { ...item, rows: [], isDisputed: false }]));
    for (const [id, rows] of indexBy(byCheck.get(check.toLowerCase()) ?? [], (row) => [row.id])) {
      const { deduct, comment } = rows[0] as RubricRow;
      const isDisputed = rows.some((other) => other.deduct !== deduct || other.comment !== comment);
      items.set(id, { id, deduct, comment, rows, isDisputed });
    }
    return [...items.values()];
  };
  return (check, language) => {
    const key = `${language} ${check}`;
    const items = known.get(key) ?? find(check, language);
    known.set(key, items);
    return items;
  };
}

/** What is left of `max` after these items, which is never under 0. */
export function pointsAfter(items: RubricItem[], max: number): number {
  return Math.max(0, round(items.reduce((left, { deduct }) => left - deduct, max)));
}
