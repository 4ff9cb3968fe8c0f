import type { Place } from "../../../model/source.ts";
import type { Subject, SubjectKind } from "../subject.ts";

export interface Rule<Wanted> {
  subjects: SubjectKind[];
  /** What is wrong, or nothing. */
  judge(wanted: Wanted, subject: Subject): Violation | undefined;
}

export interface Violation {
  /** Follows the subject's title and "should": "be abstract, but it isn't". */
  should: string;
  /** Where it is more exact than the subject's. */
  place?: Place;
}

export const CODE: SubjectKind[] = ["submission", "file", "class", "enum", "method"];

/** A rule that something is so, or is not. */
export function flagRule(
  subjects: SubjectKind[],
  words: string,
  holds: (subject: Subject) => boolean | undefined,
): Rule<boolean> {
  return {
    subjects,
    judge: (wanted, subject) =>
      wanted === (holds(subject) ?? false)
        ? undefined
        : { should: wanted ? `be ${words}, but it isn't` : `not be ${words}, but it is` },
  };
}
