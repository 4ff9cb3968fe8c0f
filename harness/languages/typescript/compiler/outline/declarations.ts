import { ts } from "@ts-morph/common";
import { lambdaOf } from "./syntax.ts";

/** Whether a node declares a method or a function, in any of the ways that TypeScript has. */
export function isRoutine(node: ts.Node): node is ts.Declaration {
  return (
    ts.isFunctionDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isAccessor(node) ||
    (ts.isMethodSignature(node) && ts.isInterfaceDeclaration(node.parent)) ||
    lambdaOf(node) !== undefined
  );
}

/** The declaration that stands for a routine in the outline: the one with the body, where it has overloads. */
export function routineOf(checker: ts.TypeChecker, node: ts.Declaration): ts.Declaration {
  if (!isOverload(node)) return node;
  const all = checker.getSymbolAtLocation(ts.getNameOfDeclaration(node) ?? node)?.declarations?.filter(isRoutine) ?? [];
  return all.find((other) => !isOverload(other)) ?? all[0] ?? node;
}

function isOverload(node: ts.Node): boolean {
  return ts.isMethodSignature(node) || ((ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node)) && !node.body);
}
