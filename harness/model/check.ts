import type { Suite } from "./suite.ts";

/** How results group a check. `results.json` calls this its `kind`. */
export type CheckCategory = "behaviour" | "structure" | "style" | "manual";

/** A check as plain data. Only its kind, in `checks/`, knows what its cases mean. */
export interface Check {
  id: string;
  name: string;
  /** The heading that it is listed under, and can be run by. */
  part?: string;
  hint?: string;
  rubric?: RubricItem[];
  points: number;
  extraCredit: boolean;
  gate: boolean;
  hidden: boolean;
  /** Its points go by the share of its cases that pass. Otherwise they all have to. */
  partial: boolean;
  /** The `key` of its kind. */
  kind: string;
  category: CheckCategory;
  /** One for each combination in `each`. They hold everything of the check that can change its verdict. */
  cases: unknown[];
  needs: Needs;
}

/** A deduction with its comment, which a marker can give to any number of students. */
export interface RubricItem {
  id: string;
  deduct: number;
  comment: string;
}

/** What the other layers must know of a check, so that they never ask for its kind. */
export interface Needs {
  /** It compares with the reference's answers. */
  reference: boolean;
  /** It lints with these configurations, so the linter can start early. */
  lintConfigs: LintConfig[];
  /** The packages, classes and methods that its rules name, which must mean something. */
  codeNames: string[];
  /** Its regular expressions, of which `validate` reports any that match every text. */
  patterns: string[];
  /** The student's own files of tests that it runs, without extensions. */
  testFiles: string[];
  /** The files that it names, which handouts and autograders carry with it. */
  files: (SpecFile | BinaryFile)[];
}

/** A text file that a check names. */
export interface SpecFile {
  /** The key of the check that names it. */
  key: string;
  /** An absolute path. */
  path: string;
  text: string;
  companions?: Companion[];
  /** The same file, if the check runs it as a suite. */
  suite?: Suite;
}

/** A file that a `SpecFile` names in turn, such as a linter's list of suppressions. */
export interface Companion {
  /** As the other file names it. */
  name: string;
  /** A plain file name for copies of it, which no other companion of that file has. */
  copy: string;
  text: string;
}

/** Added to the name of a file's copy, it gives the folder of its companions. */
export const COMPANIONS_SUFFIX = ".files";

/** A file that a check names, and that is read only when it is needed. */
export interface BinaryFile extends Pick<SpecFile, "key" | "path"> {
  hash: string;
}

export interface LintConfig extends SpecFile {
  /** The linter to use in place of the installed one. */
  linter?: BinaryFile;
}
