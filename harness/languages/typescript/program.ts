import { SourceMap, type SourceMapPayload } from "node:module";
import type { Finding } from "../../model/source.ts";

/** One file, as the compiler hands it to the driver. A `Build.program` is a list of these. */
export interface Module {
  name: string;
  path: string;
  /** False for a provided file or a helper. */
  own: boolean;
  /** A function expression that takes a `Scope` and returns the function that runs the file. */
  code: string;
  /** The source map from `code`, without its first line, to the original file. */
  mappings: string;
  /** Whether it has a top-level `await`. */
  awaits: boolean;
  /** Whether it mocks modules ahead of its imports, and then waits on `__imports` for them. */
  hoists?: boolean;
  /** The specifiers that it imports at run time, in order. */
  imports: string[];
  /** The name of each thing that it exports, with the key that it is exported under. */
  exports: [name: string, key: string][];
  /** Names that it declares at its top level or, if it doesn't compile, every word in it. */
  declares: string[];
  /** Each named function as `name`, and each method as `Class.name`, with whether it is `void`. */
  voids: [name: string, isVoid: boolean][];
  /** The error that stops it from running, if there is one. */
  blocked?: Finding;
}

/** The key of an export that is `module.exports` itself. */
export const WHOLE_MODULE = "export=";

/** The variables that compiled code can use in addition to the globals. */
export const SCOPE = [
  "exports",
  "module",
  "require",
  "__filename",
  "__dirname",
  "__require",
  "__import",
  "__imports",
  "__meta",
  "__caught",
  "__class",
] as const;

export type Scope = Record<(typeof SCOPE)[number], unknown>;

/** The npm packages that the driver replaces with its own versions. */
export const STAND_INS = ["prompt-sync", "readline-sync"] as const;

/** The functions of `readline-sync` that the driver's version doesn't implement. */
export const READLINE_SYNC_UNSUPPORTED = [
  ...["questionEMail", "questionNewPassword", "questionPath", "getRawInput"],
  ...["promptCL", "promptLoop", "promptCLLoop", "promptSimShell"],
];

/** Maps a row and column in a module's `code` to a line of the student's file. All three count from 1. */
export function lineAt({ name, mappings }: Module, row: number, column: number): number | undefined {
  const map = new SourceMap({ version: 3, sources: [name], names: [], mappings } as unknown as SourceMapPayload);
  const { originalLine } = map.findEntry(row - 2, column - 1) as { originalLine?: number };
  return originalLine === undefined ? undefined : originalLine + 1;
}

export function isRelative(specifier: string): boolean {
  return /^[./\\]/.test(specifier);
}

export function isJavaScript(name: string): boolean {
  return /\.[cm]?js$/.test(name);
}

export function fileNameOf(specifier: string): string {
  const base = specifier.replace(/^.*[/\\]/, "");
  return base.endsWith(".json") ? base : `${base.replace(/\.[cm]?[jt]s$/, "")}.ts`;
}
