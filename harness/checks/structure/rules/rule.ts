import type { Static, TSchema } from "@sinclair/typebox";
import type { Meanings } from "../../../model/code-name.ts";
import type { Place } from "../../../model/source.ts";
import { flag } from "../../../model/spec-schema.ts";
import type { Subject, SubjectKind } from "../subject.ts";

/** One key of a structure requirement. */
export interface Rule<Schema extends TSchema = TSchema> {
  schema: Schema;
  /** What it can be asked of. */
  subjects: SubjectKind[];
  /** What is wrong, or nothing. */
  judge(wanted: Static<Schema>, subject: Subject, meanings: Meanings): Violation | undefined;
}

export interface Violation {
  /** Follows the subject's title and "should": "be abstract, but it isn't". */
  should: string;
  /** Where it is more exact than the subject's. */
  place?: Place;
  /** The name that wasn't used. If it means nothing, the fault is the spec's. */
  about?: string;
}

/** Infers the type of `wanted` from the schema. */
export function defineRule<Schema extends TSchema>(rule: Rule<Schema>): Rule<Schema> {
  return rule;
}

/** A rule that the subject is, or is not, what `words` says. */
export function flagRule(
  description: string,
  subjects: SubjectKind[],
  words: string,
  holds: (subject: Subject) => boolean | undefined,
): Rule<ReturnType<typeof flag>> {
  return {
    schema: flag(description),
    subjects,
    judge: (wanted, subject) =>
      wanted === (holds(subject) ?? false)
        ? undefined
        : { should: wanted ? `be ${words}, but it isn't` : `not be ${words}, but it is` },
  };
}
