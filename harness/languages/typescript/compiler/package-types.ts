import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { ts } from "ts-morph";
import { isFile, packageNameOf } from "../libraries/resolve.ts";
import { isRelative } from "../program.ts";

/** The compiler sees the lab's libraries here, so that no message shows where they really are. */
const SEEN_AT = "/libraries/";
const OPTIONS: ts.CompilerOptions = { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };

const trees = new Map<string, ts.SourceFile>();
const resolved = new Map<string, ts.ResolvedModuleFull | undefined>();
let root: string | undefined;

const HOST: ts.ModuleResolutionHost = {
  fileExists: (file) => isFile(realPathOf(file)),
  directoryExists: (folder) => existsSync(realPathOf(`${folder}/`)),
  readFile: (file) => new TextDecoder().decode(readFileSync(realPathOf(file))),
};

/** A compiler process serves one lab's libraries for as long as it lives. */
export function useLibraries(folder: string | undefined): void {
  root = folder;
}

/** Whether an import is of one of the lab's packages, and so never of a student's file with the same name. */
export function hasPackage(specifier: string): boolean {
  return !isRelative(specifier) && HOST.fileExists(`${SEEN_AT}node_modules/${packageNameOf(specifier)}/package.json`);
}

/** Finds the types of an import from the lab's packages. A package without any is left unresolved, and so untyped. */
export function resolveInPackages(specifier: string, from: string): ts.ResolvedModuleFull | undefined {
  const isInside = from.startsWith(SEEN_AT);
  if (root === undefined || isBuiltin(specifier) || (!isInside && isRelative(specifier))) return undefined;
  const importer = isInside ? from : `${SEEN_AT}index.ts`;
  const key = `${path.posix.dirname(importer)}\n${specifier}`;
  if (!resolved.has(key)) {
    const found = ts.resolveModuleName(specifier, importer, OPTIONS, HOST).resolvedModule;
    resolved.set(key, found?.extension.endsWith("ts") ? found : undefined);
  }
  return resolved.get(key);
}

/** A package's file is parsed once and shared by every program. */
export function packageFile(file: string): ts.SourceFile | undefined {
  if (!trees.has(file) && HOST.fileExists(file)) {
    const options = { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
    trees.set(file, ts.createSourceFile(file, HOST.readFile(file) ?? "", options));
  }
  return trees.get(file);
}

/** Empty for a path outside the libraries. */
function realPathOf(file: string): string {
  const normal = path.posix.normalize(file);
  return root !== undefined && normal.startsWith(SEEN_AT) ? path.join(root, normal.slice(SEEN_AT.length)) : "";
}
