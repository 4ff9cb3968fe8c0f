import { type Static, Type } from "@sinclair/typebox";
import type { Action } from "../model/action.ts";
import type { LintConfig } from "../model/check.ts";
import { Outline } from "../model/outline.ts";
import type { Limits } from "../model/run.ts";
import type { Site } from "../model/site.ts";
import { Finding, type SourceFile } from "../model/source.ts";
import type { Libraries, Support } from "../model/support.ts";
import type { Launch } from "../sandbox/child.ts";
import type { Isolation } from "../sandbox/isolation.ts";

/**
 * The compiler, linter and driver of one language. Tools start when first needed, and calls may overlap.
 * A tool that is missing throws `MissingTool`, and one that breaks throws `HarnessError`.
 */
export interface Toolchain {
  /** The versions of the tools, installed or named by these, by name. Quick, and never throws for a missing one. */
  versions(lintConfigs?: LintConfig[], libraries?: Libraries, hasSuites?: boolean): Promise<Record<string, string>>;
  /** The npm packages that must be installed beside labgrade to compile, and to lint with these. */
  packages(lintConfigs: LintConfig[]): string[];
  /** Compiles as much as it can. It runs none of the code. */
  build(own: SourceFile[], provided: SourceFile[], support?: Support): Promise<Build>;
  /** Resolves as soon as the compiler has started on this file. It never rejects. */
  warmUp(file: SourceFile): Promise<void>;
  /** For `Run.changes`: the compiled code that differs between two builds of the reference, both without helpers. */
  changesOf(base: Build, mutant: Build): string;
  /** How to start a driver, which speaks the protocol in `model/protocol.ts`. Only one with `hasSuites` can run them. */
  driver(limits: Limits, libraries?: Libraries, hasSuites?: boolean): Promise<Launch>;
  /** The time, beyond a run's limit, that these suites' libraries may need to set themselves up in a new process. */
  setUpSeconds?(helpers: SourceFile[]): number;
  lint(own: LintedFile[], config: LintConfig): Promise<LintResult>;
  /** Those of these packages, classes and members that the language or its libraries have. */
  lookUp(names: string[], libraries?: Libraries): Promise<string[]>;
  sites(file: SourceFile): Promise<Site[]>;
  /** A step as a student would write it, without a closing semicolon. */
  show(action: Action): string;
  close(): Promise<void>;
}

export interface ToolchainOptions {
  isolation: Isolation;
  /** How many submissions are graded at once. */
  jobs: number;
}

export type Build = Static<typeof Build>;
export const Build = Type.Object({
  outline: Outline,
  /** Syntax and type errors, in source order. */
  errors: Type.Array(Finding),
  /** Where the helpers don't fit this code. They block only the runs that reach them. */
  helperErrors: Type.Optional(Type.Array(Finding)),
  /** The compiled code as one line of JSON, which only this language's driver reads. */
  program: Type.String(),
});

export const Names = Type.Array(Type.String());

export interface LintedFile extends SourceFile {
  /** Only where the lab has a starter for this file. */
  given?: GivenLines;
}

/** The starter's lines that could exempt code from a style rule. */
export interface GivenLines {
  /** The indexes of those that the student's file has in their place. */
  kept: number[];
  /** The text of the others. */
  lost: string[];
}

export interface LintResult {
  findings: Finding[];
  /** Files that the linter could not parse, which is no finding. */
  unparsed: Finding[];
}
