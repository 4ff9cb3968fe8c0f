import { Script } from "node:vm";
import { ts } from "ts-morph";
import { messageOf } from "../../../model/errors.ts";
import type { Finding } from "../../../model/source.ts";
import { helperNamed } from "../../../model/support.ts";
import { SUITE_GLOBALS } from "../frameworks.ts";
import { isJavaScript, lineAt, type Module, SCOPE, WHOLE_MODULE } from "../program.ts";
import { hoistMocks, waitsForMocks } from "./hoist.ts";
import type { Unit } from "./host.ts";
import { registerClasses, voidsOf } from "./reflection.ts";
import { adaptSource, renameRequires } from "./transform.ts";

/** Compiles a file to CommonJS inside a function, so that the driver can parse it once and run it many times. */
export function emit(program: ts.Program, { name, path, own, tree }: Unit, errors: Finding[]): Module {
  const isHelper = helperNamed(name) !== undefined;
  const hoists = isHelper && waitsForMocks(tree);
  const awaits = hoists || hasAwait(tree);
  const module: Module = {
    name,
    path,
    own,
    code: "",
    mappings: "",
    awaits,
    ...(hoists && { hoists }),
    imports: [],
    voids: [],
    exports: exportsOf(program.getTypeChecker(), tree),
    declares: tree.statements.flatMap(valuesDeclaredBy),
  };
  if (program.getSyntacticDiagnostics(tree).length > 0) {
    return { ...module, declares: [...new Set(tree.text.match(/[\p{L}\d_$]+/gu))], blocked: errors[0] };
  }

  let body = "";
  const write = (file: string, text: string): void => {
    if (file.endsWith(".map")) module.mappings = (JSON.parse(text) as { mappings: string }).mappings;
    else body = text.replace(/^#!/, "//");
  };
  program.emit(tree, write, undefined, false, {
    before: [adaptSource, registerClasses, ...(isHelper ? [hoistMocks] : [])],
    after: [renameRequires(module.imports)],
  });
  // Node runs CommonJS in sloppy mode, unless the file itself says otherwise.
  if (isCommonJs(name, tree) && !tree.text.includes("use strict")) body = body.replace(/^"use strict";/, "");
  // The inner function lets a file declare its own `require` or `__dirname`.
  const scope = isHelper ? [...SCOPE, ...SUITE_GLOBALS] : SCOPE;
  module.code = `({ ${scope.join(", ")} }) => ${awaits ? "async " : ""}function () {\n${body}\n}`;
  return { ...module, voids: voidsOf(program.getTypeChecker(), tree), blocked: nodeSyntaxErrorOf(module, errors) };
}

/** Some mistakes, such as a name declared twice, are type errors to TypeScript but syntax errors to Node. */
function nodeSyntaxErrorOf(module: Module, errors: Finding[]): Finding | undefined {
  try {
    new Script(module.code, { filename: "code" });
    return undefined;
  } catch (error) {
    const row = /^code:(\d+)/.exec((error as Error).stack ?? "")?.[1];
    const line = row === undefined ? undefined : lineAt(module, Number(row), Number.MAX_SAFE_INTEGER);
    return errors.find((found) => found.line === line) ?? { file: module.name, line, message: messageOf(error) };
  }
}

function isCommonJs(name: string, { statements }: ts.SourceFile): boolean {
  const isEsm = (node: ts.Statement): boolean => ts.isImportDeclaration(node) || node.getText().startsWith("export ");
  return isJavaScript(name) && !name.endsWith(".mjs") && !statements.some(isEsm);
}

function hasAwait(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return false;
  if (ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword) return true;
  if (ts.isVariableDeclarationList(node) && /^await\s/.test(node.getText())) return true;
  return ts.forEachChild(node, hasAwait) ?? false;
}

function exportsOf(checker: ts.TypeChecker, tree: ts.SourceFile): Module["exports"] {
  // `getSymbolAtLocation` knows only ES modules.
  const module = checker.getSymbolAtLocation(tree) ?? (tree as { symbol?: ts.Symbol }).symbol;
  const assigned = module?.exports?.get(ts.InternalSymbolName.ExportEquals);
  if (assigned !== undefined && isJavaScript(tree.fileName)) {
    const type = checker.getTypeOfSymbol(assigned);
    const isCallable = type.getCallSignatures().length + type.getConstructSignatures().length > 0;
    if (isCallable) return type.symbol === undefined ? [] : [[type.symbol.name, WHOLE_MODULE]];
    return type.getProperties().map(({ name }) => [name, name]);
  }
  return (module === undefined ? [] : checker.getExportsOfModule(module)).flatMap((symbol): Module["exports"] => {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (target.valueDeclaration === undefined) return [];
    const declared = ts.getNameOfDeclaration(target.valueDeclaration);
    const isNamedDefault = symbol.name === "default" && declared !== undefined && ts.isIdentifier(declared);
    return [[isNamedDefault ? declared.text : symbol.name, symbol.name]];
  });
}

function valuesDeclaredBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.map(({ name }) => name.getText());
  const isValue =
    ts.isClassDeclaration(statement) || ts.isFunctionDeclaration(statement) || ts.isEnumDeclaration(statement);
  return isValue && statement.name !== undefined ? [statement.name.text] : [];
}
