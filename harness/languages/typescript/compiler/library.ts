import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { getLibFiles } from "@ts-morph/common";
import { ts } from "ts-morph";
import { STAND_IN_TYPES } from "./stand-in-types.ts";

export const DEFAULT_LIBRARY = "/lib/lib.esnext.d.ts";
export const NODE_TYPES = "/types/node/index.d.ts";
export const CONSOLE_TYPES = "/types/node/console-only.d.ts";

/** This is stricter than Node's `console`, so code that passes with it also passes with Node's full types. */
const CONSOLE = `declare module "node:console" { global {
  interface Console { log(...data: unknown[]): void; error(...data: unknown[]): void }
  var console: Console;
} }`;

/** Every declaration file that a submission can see, keyed by a virtual path. */
const readers = new Map<string, () => string>([
  [CONSOLE_TYPES, () => CONSOLE],
  ...getLibFiles().map(({ fileName, text }) => [`/lib/${fileName}`, () => text] as const),
  ...Object.entries(STAND_IN_TYPES).map(([name, text]) => [`/types/${name}/index.d.ts`, () => text] as const),
  // The arguments are the folders of Node's types and of the packages that those need.
  ...process.argv.slice(2).flatMap((folder) => declarationsIn(folder, `/types/${path.basename(folder)}`)),
]);
const trees = new Map<string, ts.SourceFile>();

/** A library file is parsed once and shared by every program. */
export function libraryFile(file: string): ts.SourceFile | undefined {
  const read = trees.has(file) ? undefined : readers.get(file);
  if (read !== undefined) {
    const options = { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    trees.set(file, ts.createSourceFile(file, read(), options));
  }
  return trees.get(file);
}

export function resolveInLibrary(specifier: string, from: string): string | undefined {
  const base = specifier.startsWith(".") ? path.posix.join(from, "..", specifier) : `/types/${specifier}`;
  return [`${base.replace(/\.js$/, "")}.d.ts`, `${base}/index.d.ts`].find((file) => readers.has(file));
}

function declarationsIn(folder: string, seenAs: string): (readonly [string, () => string])[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const [file, seen] = [path.join(folder, entry.name), `${seenAs}/${entry.name}`];
    if (entry.isDirectory()) return declarationsIn(file, seen);
    return file.endsWith(".d.ts") ? [[seen, () => readFileSync(file, "utf8")] as const] : [];
  });
}
