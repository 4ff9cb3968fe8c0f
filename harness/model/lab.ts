import type { Check } from "./check.ts";
import type { Meanings } from "./code-name.ts";
import type { DataFolder } from "./data.ts";
import type { Withheld } from "./grade.ts";
import type { Limits, Observation } from "./run.ts";
import type { Language, SourceFile } from "./source.ts";
import type { Helper, Libraries } from "./support.ts";

/** A spec, read and checked. Paths are absolute. */
export interface Lab {
  id: string;
  title: string;
  specPath: string;
  variants: [LanguageVariant, ...LanguageVariant[]];
  deadline?: Deadline;
}

/** The lab in one language. */
export interface LanguageVariant {
  language: Language;
  /** The required files, without extensions. Each has one name, or several of which any will do. */
  submit: [string, ...string[]][];
  /** Other files of the reference that checks name, without extensions. A student's file of such a name is graded. */
  alsoChecked: string[];
  provided: SourceFile[];
  helpers: Helper[];
  /** Names that both a helper and the reference offer. Steps get the student's code by them, and never the helper. */
  labNames: string[];
  libraries?: Libraries;
  /** The folder of the solution, the provided files and the helpers. */
  referencePath: string;
  /** Every source file there that is neither provided nor a helper. */
  referenceFiles: SourceFile[];
  instructionsPath?: string;
  data?: DataFolder;
  limits: Limits;
  checks: Check[];
  samples: Sample[];
  setAside: SetAside[];
  /** Only in a copy that labgrade made to give away, which has no solution. */
  frozen?: Frozen;
}

export interface Frozen {
  /** The version of the answers file, which says how its keys are made. */
  version: number;
  /** What the reference did, by the key of the runs. */
  answers: Record<string, Observation[]>;
  /** What the names in structure rules stand for. Copies from the first release have none. */
  meanings?: Meanings;
  /** The starter files, whose draws and style exemptions are the instructor's. Copies from the first release have none. */
  starter?: Pick<SourceFile, "name" | "text">[];
  withheld?: Withheld;
  /** Only an autograder that grades students' tests has the reference, without its model tests, and its mutants. */
  solution?: SourceFile[];
  mutants?: CaughtMutant[];
  bugs?: KnownBug[];
}

/** A bug that a sample explains, without the sample's code. */
export interface KnownBug {
  explains: string;
  /** A hash of the sample's wrong answers, by the id of each check that it fails. */
  answers: Record<string, string>;
}

/** The text of one of the reference's files, with a fault that the spec's checks catch. */
export interface CaughtMutant {
  name: string;
  text: string;
  /** Where the fault is, for feedback. */
  method: string;
}

/** A submission whose outcome the spec states. */
export interface Sample {
  path: string;
  /** The ids of exactly the checks that fail or are blocked. */
  fails: string[];
  /** The ids of exactly the automatic checks that go to a person. */
  review: string[];
  /** What a student with the same wrong answers is told. */
  explains?: string;
}

/** Mutants that no fair check could catch. */
export interface SetAside {
  /** Without its extension. */
  file: string;
  /** Text in the reference's line. */
  line: string;
  /** Text in the mutated line. Without it, every mutant of the line is meant. */
  becomes?: string;
  reason: string;
}

export interface Deadline {
  /** An instant, in ISO 8601 with an offset. */
  due: string;
  /** The IANA zone, in which times without one are read. */
  zone: string;
  graceMinutes: number;
  percentPerDay: number;
  maxPercent: number;
}
