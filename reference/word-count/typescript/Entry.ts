/** A word, and how often it was seen. */
export interface Entry {
  word: string;
  count: number;
}
