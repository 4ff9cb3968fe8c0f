import { type ImportDeclaration, Node } from "ts-morph";
import type { Use } from "../../../../model/outline.ts";
import {
  constructorIdOf,
  idOf,
  implementationOf,
  isClass,
  isLibrary,
  isRoutine,
  nameOf,
  type RoutineNode,
} from "./declarations.ts";
import { originOf, ownerOf } from "./owners.ts";
import { symbolOf, typeDeclarationOf, typeNameOf } from "./symbols.ts";
import { type MemberAccess, memberAccessOf } from "./syntax.ts";

type Callee = Pick<Use, "owner" | "name" | "runs">;

/** The constructor of the class that an expression names. */
export function constructorOf(type: Node): Omit<Callee, "name"> {
  const declaration = typeDeclarationOf(type);
  const isOutlined = isClass(declaration) && !isLibrary(declaration);
  return { owner: typeNameOf(type), runs: isOutlined ? [constructorIdOf(declaration, 0)] : undefined };
}

/** The routine that a node calls or takes as a value. */
export function calleeAt(node: Node): Callee | undefined {
  if (Node.isImportDeclaration(node)) return topLevelRunBy(node);
  if (Node.isSuperExpression(node) && isCalled(node)) return { ...constructorOf(node), name: "super" };
  const member = memberAccessOf(node);
  if (member === undefined && !isReference(node)) return undefined;

  const first = memberFor(node, symbolOf(node)?.getDeclarations() ?? []);
  const declaration = Node.isFunctionExpression(first) ? first.getParent() : first;
  if (declaration !== undefined && (isRoutine(declaration) || Node.isMethodSignature(declaration))) {
    return declaredCallee(declaration, member);
  }
  // What is left is no routine that we can see, so it counts only if it is called or is destructured from an `any`.
  if (!isCalled(node) && !(declaration === undefined && Node.isBindingElement(node))) return undefined;
  if (member === undefined) return { owner: "", name: node.getText() };
  return {
    owner: originOf(member.receiver) ?? (declaration === undefined ? "" : ownerOf(declaration)),
    name: member.name,
  };
}

function declaredCallee(routine: RoutineNode, member: MemberAccess | undefined): Callee {
  const name = nameOf(routine);
  if (isLibrary(routine)) return { owner: ownerOf(routine), name };
  // A call through an interface belongs to the class that the receiver was created from, where that can be traced.
  const implementer = member && Node.isMethodSignature(routine) ? originOf(member.receiver) : undefined;
  return { owner: implementer ?? ownerOf(routine), name, runs: [idOf(implementationOf(routine))] };
}

/** An import runs the top-level code of the other file. */
function topLevelRunBy(node: ImportDeclaration): Callee | undefined {
  // `getModuleSpecifier` would throw on an import with a syntax error.
  const specifier = node.getNodeProperty("moduleSpecifier");
  const file = Node.isStringLiteral(specifier) ? specifier.getSymbol()?.getValueDeclaration() : undefined;
  return file === undefined || isLibrary(file) ? undefined : { owner: "", name: "", runs: [idOf(file)] };
}

/** Of a getter and its setter, the one that this access runs. Otherwise the first declaration. */
export function memberFor(access: Node, declarations: Node[]): Node | undefined {
  const parent = access.getParent();
  const isAssigned =
    Node.isBinaryExpression(parent) && parent.getLeft() === access && parent.getOperatorToken().getText() === "=";
  const isWanted = isAssigned ? Node.isSetAccessorDeclaration : Node.isGetAccessorDeclaration;
  return declarations.find((one) => isWanted(one)) ?? declarations[0];
}

export function isCalled(node: Node): boolean {
  const parent = node.getParent();
  return Node.isCallExpression(parent) && parent.getExpression() === node;
}

/** Whether an identifier reads a value, rather than being the name of a declaration or a member. */
function isReference(node: Node): boolean {
  if (!Node.isIdentifier(node)) return false;
  const parent = node.getParent();
  if (Node.isExportAssignment(parent)) return false;
  const { name, propertyName } = parent.compilerNode as { name?: unknown; propertyName?: unknown };
  return Node.isShorthandPropertyAssignment(parent) || ![name, propertyName].includes(node.compilerNode);
}
