/** Two submissions that are alike. It is for staff alone, so it is no part of a grade or of the results. */
export interface SimilarPair {
  ids: [string, string];
  /** Whether the graded files have the same text. */
  identical: boolean;
  /** How much of the shorter one's uncommon code the other has too, from 0 to 1. */
  share: number;
  /** The longest first. Only the closest pairs have any. */
  stretches: Stretch[];
}

/** Matching code, in the order of the pair's ids. */
export type Stretch = [Excerpt, Excerpt];

export interface Excerpt {
  path: string;
  firstLine: number;
  lines: string[];
}
