import { ts } from "ts-morph";
import type { SourceFile } from "../../../model/source.ts";
import { isJavaScript } from "../program.ts";
import { BuildResolver } from "../resolve.ts";
import { CONSOLE_TYPES, DEFAULT_LIBRARY, libraryFile, NODE_TYPES, resolveInLibrary } from "./library.ts";
import { hasPackage, packageFile, resolveInPackages } from "./package-types.ts";

/** A file of the submission, parsed. */
export interface Unit {
  name: string;
  path: string;
  own: boolean;
  tree: ts.SourceFile;
}

interface Compiled {
  program: ts.Program;
  units: Unit[];
}

const FOLDER = "/submission/";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  esModuleInterop: true,
  // A step may name a const enum.
  preserveConstEnums: true,
  removeComments: true,
  sourceMap: true,
  newLine: ts.NewLineKind.LineFeed,
  types: [],
  allowJs: true,
  // Nothing is written there, but TypeScript refuses to emit JavaScript over its own input.
  outDir: "/out",
  rootDir: FOLDER,
};

/** Guesses whether code needs Node's types beyond `console`. A wrong guess only costs time. */
const USES_NODE = /\b(process|require|crypto)[.(]|\bfrom\s*["'][^.]/;

/**
 * Node's types take longer to load than everything else, so code that may not need them is first checked without them.
 * If that gives any error, it is checked again with them.
 */
export function compile(own: SourceFile[], provided: SourceFile[], suites: string[] = []): Compiled {
  const isChecked = ({ name }: { name: string }): boolean => !suites.includes(name);
  if (![...own, ...provided].filter(isChecked).some(({ text }) => USES_NODE.test(text))) {
    const { program, units } = compileWith(CONSOLE_TYPES, own, provided);
    if (units.filter(isChecked).every(({ tree }) => program.getSemanticDiagnostics(tree).length === 0))
      return { program, units };
  }
  return compileWith(NODE_TYPES, own, provided);
}

/** A new program that sees these files and the libraries, and nothing else on disk or from an earlier submission. */
function compileWith(types: string, own: SourceFile[], provided: SourceFile[]): Compiled {
  const files = [...own, ...provided];
  const texts = new Map(files.map(({ name, text }) => [pathOf(name), text]));
  const program = ts.createProgram([types, ...texts.keys()], OPTIONS, hostOver(files, texts));
  const units = files.flatMap((file) => {
    const tree = program.getSourceFile(pathOf(file.name));
    return tree === undefined ? [] : [{ name: file.name, path: file.path, own: own.includes(file), tree }];
  });
  return { program, units };
}

function pathOf(name: string): string {
  // TypeScript would emit `.mjs` as an ES module, and would take `./Die.ts` for `Die.ts`.
  const extension = isJavaScript(name) ? ".js" : ".ts";
  return FOLDER + name.replace(/^\.\//, "_/").replaceAll("\\", "_") + (name.endsWith(".ts") ? "" : extension);
}

function hostOver(files: SourceFile[], texts: Map<string, string>): ts.CompilerHost {
  const resolver = new BuildResolver(files);
  const byPath = new Map(files.map((file) => [pathOf(file.name), file]));
  const resolve = (specifier: string, from: string): string | undefined => {
    const importer = byPath.get(from);
    const file = importer === undefined || hasPackage(specifier) ? undefined : resolver.resolve(specifier, importer);
    return file === undefined ? resolveInLibrary(specifier, from) : pathOf(file.name);
  };
  return {
    getSourceFile: (file, options) => {
      const text = texts.get(file);
      return text === undefined ? (libraryFile(file) ?? packageFile(file)) : parse(file, text, options);
    },
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => {
        const resolvedFileName = resolve(text, from);
        if (resolvedFileName === undefined) return { resolvedModule: resolveInPackages(text, from) };
        const extension =
          [ts.Extension.Dts, ts.Extension.Js].find((one) => resolvedFileName.endsWith(one)) ?? ts.Extension.Ts;
        return { resolvedModule: { resolvedFileName, extension } };
      }),
    // Node's types are always there, and no others are.
    resolveTypeReferenceDirectiveReferences: (references) =>
      references.map(() => ({ resolvedTypeReferenceDirective: { primary: true, resolvedFileName: NODE_TYPES } })),
    getDefaultLibFileName: () => DEFAULT_LIBRARY,
    fileExists: (file) => texts.has(file),
    readFile: (file) => texts.get(file),
    writeFile: () => {},
    getCurrentDirectory: () => FOLDER,
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
}

function parse(file: string, text: string, options: ts.ScriptTarget | ts.CreateSourceFileOptions): ts.SourceFile {
  // The parser records `@ts-ignore` and `@ts-nocheck` in these fields. Clearing them stops students from hiding errors.
  return Object.assign(ts.createSourceFile(file, text, options, true), {
    checkJsDirective: undefined,
    commentDirectives: undefined,
  });
}
