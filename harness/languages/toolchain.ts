import type { Action } from "../model/action.ts";
import type { StyleTest } from "../model/check.ts";
import type { Outline } from "../model/outline.ts";
import type { Limits } from "../model/run.ts";
import type { Site } from "../model/site.ts";
import type { Finding, SourceFile } from "../model/source.ts";
import type { Launch } from "../sandbox/child.ts";
import type { Isolation } from "../sandbox/isolation.ts";

/**
 * All that the harness knows of a language. Tools start when first needed, and calls may overlap.
 * A tool that is missing throws `MissingTool`, and one that breaks throws `HarnessError`.
 */
export interface Toolchain {
  /** The versions of the tools that are installed, by name. Quick, and never throws for a missing one. */
  versions(): Promise<Record<string, string>>;
  /** Compiles as much as it can. It runs none of the code. */
  build(own: SourceFile[], provided: SourceFile[]): Promise<Build>;
  /** How to start a driver, which speaks the protocol in `model/protocol.ts`. */
  driver(limits: Limits): Promise<Launch>;
  lint(own: SourceFile[], config: StyleTest["config"]): Promise<LintResult>;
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

export interface Build {
  outline: Outline;
  /** Syntax and type errors, in source order. */
  errors: Finding[];
  /** The compiled code as one line of JSON, which only this language's driver reads. */
  program: string;
}

export interface LintResult {
  findings: Finding[];
  /** Files that the linter could not parse, which is no finding. */
  unparsed: Finding[];
}
