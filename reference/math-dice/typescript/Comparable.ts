/** Something that can be put in order. */
export interface Comparable<T> {
  /** Negative if this comes first, positive if the other does, or else 0. */
  compareTo(other: T): number;
}
