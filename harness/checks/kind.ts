import type { TProperties } from "@sinclair/typebox";
import type { BinaryFile, CheckCategory, Needs, SpecFile } from "../model/check.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { NodeWith } from "../model/spec-schema.ts";
import type { Suite } from "../model/suite.ts";
import type { Verdict } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";

/** A kind of check. `Case` is what it reads from a spec. That must be plain data, since the cache key is its JSON. */
export interface CheckKind<Keys extends TProperties = TProperties, Case = unknown> {
  /** The key that makes a check one of this kind. It is one of `keys`. */
  key: string;
  category: CheckCategory;
  /** The schema of each key that it takes, beside those that every check has. */
  keys: Keys;
  /** Reads one combination of `each`, which has been validated against `keys`. */
  read(check: NodeWith<Keys>, context: ReadContext): Case;
  /** A student's mistake is a verdict. Anything that is thrown leaves the check ungraded, and costs no point. */
  judge(one: Case, built: BuiltSubmission): Verdict | Promise<Verdict>;
  /** Splits a case into named ones, such as a suite's tests, which are each judged and reported. */
  split?(one: Case, built: BuiltSubmission): Promise<{ name: string; one: Case }[]>;
  /**
   * What the code answers in a case that it fails, as plain data that is equal for two programs with one bug, or
   * `undefined` if that can't be compared. By default it is the verdict's message, without line numbers.
   */
  answerOf?(one: Case, built: BuiltSubmission): Promise<unknown>;
  needs?(one: Case): Partial<Omit<Needs, "files">>;
  /**
   * Faults of the lab that only its reference can show. `validate` reports them, and `grade` warns of them. Each ends
   * the sentence "In the-id, ", full stop included. The reference is built only if it is asked for. `all` is
   * every case of the check.
   */
  problems?(one: Case, reference: () => Promise<BuiltSubmission>, all: Case[]): Promise<string[]>;
  /** The part of a case that must be equal in two languages for `validate` to compare them. By default, all of it. */
  inputsOf?(one: Case): unknown;
}

/** What a reader may ask of the lab around its check. Each fails with the line in the spec. */
export interface ReadContext {
  /** Reads the file that this key of the check names, and adds it to the check's `needs`. */
  readFile(key: string, companionsOf?: (text: string) => string[]): SpecFile;
  /** The same for a jar. */
  readJar(key: string): BinaryFile;
  /** The same for a file of tests, which is then built beside the student's code. */
  readSuite(key: string): Suite;
  /** The name in this node, which must be that of a submitted file or of one in the reference. */
  sourceName(node: SpecNode): string;
  /** The same, for a file that students must hand in. */
  submittedName(node: SpecNode): string;
}

/** Infers the types of `read` and `judge` from `keys`. */
export function defineKind<Keys extends TProperties, Case>(
  kind: CheckKind<Keys, Case> & { key: keyof Keys },
): CheckKind {
  return kind as CheckKind;
}
