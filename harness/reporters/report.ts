import type { Grade } from "../model/grade.ts";

/** What every format for CI is made from. Students may read any of them, so each conceals hidden checks itself. */
export interface Report {
  /** The lab's title. */
  title: string;
  grades: Grade[];
  /** Whether the details of hidden checks may be shown. */
  released: boolean;
}
