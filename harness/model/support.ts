import type { SourceFile } from "./source.ts";

/** What a lab adds to a build, beside the student's files and the provided ones. */
export interface Support {
  libraries?: Libraries;
  /** Each is named by `helperNameOf`. */
  helpers: SourceFile[];
  /** The names of those helpers that are suites. Steps can't name their code. */
  suites: string[];
  /** The files that hold the student's work or are provided, without extensions. No library stands in for one. */
  labFiles: string[];
  /** See `LanguageVariant.labNames`. */
  labNames: string[];
}

/** A lab's jars or npm packages, with all that they depend on. */
export interface Libraries {
  listed: Library[];
  /** `name` is where the file goes in a copy, with `/` between folders. `path` is where it is. */
  files: { name: string; path: string }[];
  /** A hash of the files' names and contents. */
  hash: string;
}

export interface Library {
  /** A package's name, or a jar's name among the `files`. */
  name: string;
  /** Where the spec lists it: `lab.yaml:7`. */
  listedAt: string;
  /** The oldest release of Java that runs it. */
  release?: number;
}

export interface Helper extends SourceFile {
  /** The ids of the checks that use it, directly or through other helpers. */
  usedBy: string[];
  /** A check's `suite` is built as a helper is, though it need not be in the reference's folder. */
  isSuite?: boolean;
}

const HELPER = "helper:";

/** A helper's name in a build, which differs from that of a student's file of the same name. */
export function helperNameOf(name: string): string {
  return HELPER + name;
}

/** The helper's own file name, if this name in a build is a helper's. */
export function helperNamed(name: string): string | undefined {
  return name.startsWith(HELPER) ? name.slice(HELPER.length) : undefined;
}
