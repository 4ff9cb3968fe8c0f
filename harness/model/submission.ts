import type { Finding, Language, SourceFile } from "./source.ts";

/** What one student handed in. */
export interface Submission {
  id: string;
  /** Source files of any language, decoded. `name` is still the last part of `path`. */
  files: SourceFile[];
  /** The paths of everything else, such as a `.docx`, so that feedback can name it. */
  otherPaths: string[];
  /** What was put right on the way in, a sentence each. */
  repairs: string[];
  /** Why none of it could be read, such as a corrupt archive. */
  refusal?: string;
}

/** A submission matched up with what its lab asks for. */
export interface Staged {
  language: Language | null;
  /** The student's source that is graded, under unique names, without copies of provided files. */
  files: SourceFile[];
  /** The files that the fingerprint covers, which may be more than those that are graded. */
  fingerprinted: SourceFile[];
  repairs: string[];
  /** Required files that can't be used, each under the name that the lab wants, with the cause as a sentence. */
  missing: Finding[];
  /** Files with more than one candidate, which only a person can choose between. They are not in `files`. */
  ambiguous: Finding[];
  /** Why nothing can be graded, such as no source at all. */
  refusal?: string;
}
