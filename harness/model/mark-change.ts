import { type Static, Type } from "@sinclair/typebox";

/** What rows of the marks file are about. Each part is the text of a cell, and blank where it doesn't apply. */
export type RowKey = Static<typeof RowKey>;
export const RowKey = Type.Object({
  /** A submission's id, or `RUBRIC`. */
  id: Type.String(),
  /** One member of the submission's group. */
  member: Type.String(),
  /** A check's id, `TOTAL`, or a line of code such as `Die.java:24`. */
  check: Type.String(),
  /** The rubric item that a `RUBRIC` row defines. */
  item: Type.String(),
});

/** The cells of a row that marking may change. Numbers have a decimal point. */
export type RowValues = Static<typeof RowValues>;
export const RowValues = Type.Object({
  points: Type.String(),
  /** The ids of rubric items, with spaces between. */
  items: Type.String(),
  deduction: Type.String(),
  comment: Type.String(),
  extension: Type.String(),
  submitted: Type.String(),
  max: Type.String(),
  code: Type.String(),
  by: Type.String(),
});

/** Replaces the filled rows of one key. There are several only where markers disagree. */
export type MarkChange = Static<typeof MarkChange>;
export const MarkChange = Type.Object({ key: RowKey, before: Type.Array(RowValues), after: Type.Array(RowValues) });
