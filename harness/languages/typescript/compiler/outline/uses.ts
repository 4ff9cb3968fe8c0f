import { ts } from "@ts-morph/common";
import type { Use } from "../../../../model/outline.ts";
import { isRoutine, routineOf } from "./declarations.ts";
import { enumLoopedBy } from "./loops.ts";
import { memberOf, symbolOf, typeDeclarationOf, typeNameOf, valuesOf } from "./symbols.ts";
import { bare, descendantsOf, idOf, lineOf, nameOf } from "./syntax.ts";
import { isType } from "./types.ts";

type Callee = Pick<Use, "owner" | "name" | "target">;

export function usesIn(checker: ts.TypeChecker, root: ts.Node, skips: (node: ts.Node) => boolean): Use[] {
  const nodes = descendantsOf(root, (node) => skips(node) || ts.isTypeNode(node) || ts.isImportClause(node));
  return nodes.flatMap((node): Use[] => {
    const looped = enumLoopedBy(checker, node);
    const found: Omit<Use, "line">[] = looped === undefined ? [] : [{ kind: "loop", owner: looped, name: "" }];
    if (ts.isNewExpression(node)) found.push({ kind: "create", name: "", ...constructorOf(checker, node.expression) });
    const callee = calleeAt(checker, node);
    if (callee !== undefined) found.push({ kind: "call", ...callee });
    return found.map((use) => ({ ...use, line: lineOf(node) }));
  });
}

function constructorOf(checker: ts.TypeChecker, type: ts.Node): Omit<Callee, "name"> {
  const declaration = typeDeclarationOf(checker, type);
  const isOutlined = declaration !== undefined && ts.isClassLike(declaration) && !isLibrary(declaration);
  return { owner: typeNameOf(checker, type), target: isOutlined ? idOf(declaration, ":new0") : undefined };
}

/** The routine that a node calls or takes as a value. */
function calleeAt(checker: ts.TypeChecker, node: ts.Node): Callee | undefined {
  if (ts.isImportDeclaration(node)) {
    // An import runs the other file's top level.
    const file = checker.getSymbolAtLocation(node.moduleSpecifier)?.valueDeclaration;
    return file === undefined || isLibrary(file) ? undefined : { owner: "", name: "", target: idOf(file) };
  }
  const isCalled = ts.isCallExpression(node.parent ?? node) && (node.parent as ts.CallExpression).expression === node;
  if (node.kind === ts.SyntaxKind.SuperKeyword && isCalled) return { ...constructorOf(checker, node), name: "super" };
  const member = memberOf(node);
  if (member === undefined && !isReference(node)) return undefined;

  const declaration = symbolOf(checker, node)?.declarations?.[0];
  const routine = declaration !== undefined && ts.isFunctionExpression(declaration) ? declaration.parent : declaration;
  const origin = (): string | undefined => member && originOf(checker, member.receiver, new Set());
  if (routine === undefined || !(isRoutine(routine) || ts.isMethodSignature(routine))) {
    if (!isCalled && !(routine === undefined && ts.isBindingElement(node))) return undefined;
    const owner = origin() ?? (member && routine !== undefined ? ownerOf(routine) : "");
    return { owner, name: member?.name ?? node.getText() };
  }
  // Through an interface, the class that was created is what is really called.
  const owner = (ts.isMethodSignature(routine) && !isLibrary(routine) ? origin() : undefined) ?? ownerOf(routine);
  const target = isLibrary(routine) ? undefined : idOf(routineOf(checker, routine));
  return { owner, name: nameOf(routine), target };
}

/** Whether an identifier stands for a value, rather than naming a declaration or a member. */
function isReference(node: ts.Node): boolean {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  if (ts.isExportAssignment(node.parent)) return false;
  return ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node);
}

function ownerOf(routine: ts.Node): string {
  const type = isType(routine.parent) ? nameOf(routine.parent) : undefined;
  const { fileName } = routine.getSourceFile();
  if (!isLibrary(routine)) return type ?? "";
  if (fileName.startsWith("/lib/")) return type?.replace(/Constructor$/, "") ?? "";
  const scope = ts.findAncestor(routine, ts.isModuleDeclaration);
  if (type === undefined && scope !== undefined && nameOf(scope) === "global") return "";
  const module = ts.findAncestor(routine, (node) => ts.isModuleDeclaration(node) && ts.isStringLiteral(node.name));
  return module === undefined ? (type ?? fileName.split("/")[2] ?? "") : moduleNameOf(nameOf(module));
}

/** The class or module that a value came from, for when its type doesn't say. */
function originOf(checker: ts.TypeChecker, expression: ts.Node, seen: Set<ts.Node>): string | undefined {
  const node = bare(expression);
  if (ts.isNewExpression(node)) return typeNameOf(checker, node.expression);
  if (ts.isCallExpression(node)) {
    const [specifier] = node.arguments;
    const requires =
      node.expression.getText() === "require" && specifier !== undefined && ts.isStringLiteral(specifier);
    return requires ? moduleNameOf(specifier.text) : undefined;
  }
  if (ts.isIdentifier(node) && symbolOf(checker, node)?.declarations?.every(isLibrary)) return node.text;
  if (seen.has(node)) return undefined;
  seen.add(node);
  return valuesOf(checker, node)
    .map((value) => originOf(checker, value, seen))
    .find(Boolean);
}

function moduleNameOf(specifier: string): string {
  return specifier.replace(/^node:|\/promises$/g, "");
}

function isLibrary(node: ts.Node): boolean {
  return node.getSourceFile().isDeclarationFile;
}
