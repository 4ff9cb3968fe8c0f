import type { LintResult } from "../languages/toolchain.ts";
import type { Action } from "../model/action.ts";
import type { LintConfig } from "../model/check.ts";
import type { Meanings } from "../model/code-name.ts";
import type { DataFolder } from "../model/data.ts";
import type { Outline } from "../model/outline.ts";
import type { Limits, Runner } from "../model/run.ts";
import type { Finding, SourceFile } from "../model/source.ts";

/** One student's built code, and all that a check may ask of it. */
export interface BuiltSubmission {
  /** The student's own source files. */
  files: SourceFile[];
  /** Those of them that are the student's tests, or that only the tests use. They are not in the outline. */
  tests: SourceFile[];
  /**
   * The files that the student started from. The reference and its mutants have none, and for them scripted dice are
   * taken as they stand, so a mutant that only reorders the faces still counts as caught.
   */
  starter?(): Pick<SourceFile, "name" | "text">[];
  outline: Outline;
  /** Syntax and type errors. */
  errors: Finding[];
  /** Required files that aren't there. */
  missing: Finding[];
  /** Required files of tests that aren't there. They are not in `missing`, since the program needs none of them. */
  missingTests: Finding[];
  limits: Limits;
  /** What every run finds in its working folder. */
  data?: DataFolder;
  /** Runs the student's code in the sandbox. */
  run: Runner;
  /** Gives the reference's answers to the same runs. */
  reference: Runner;
  lint(config: LintConfig): Promise<LintResult>;
  /** What these names in a rule stand for in the lab, whatever this student wrote. */
  meaningsOf(names: string[]): Promise<Meanings>;
  /** A step, written in the student's language. */
  show(action: Action): string;
  /** The student's name for a file of which the spec allows several. */
  nameOf(name: string): string;
  /** The reference's mutants that the spec's checks catch. A handout has no reference, and gives `undefined`. */
  mutants(): Promise<BuiltMutant[] | undefined>;
  /** Builds one of `tests` as a suite. */
  openTests(file: SourceFile, beside: "reference" | "own code"): Promise<TestSession>;
}

export interface BuiltMutant {
  /** Where its fault is, for feedback. */
  method: string;
  /** For `Run.changes`. */
  changes: string;
}

/** A student's own tests, ready to run. Close it when they are done. */
export interface TestSession {
  /** For `SuiteTask.suite`. */
  suite: string;
  run: Runner;
  close(): Promise<void>;
}
