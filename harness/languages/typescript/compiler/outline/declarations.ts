import {
  type AccessorDeclaration,
  type ArrowFunction,
  type ClassDeclaration,
  type ClassExpression,
  type EnumDeclaration,
  type FunctionDeclaration,
  type FunctionExpression,
  type InterfaceDeclaration,
  type MethodDeclaration,
  type MethodSignature,
  Node,
  type PropertyAssignment,
  type PropertyDeclaration,
  ts,
  type VariableDeclaration,
} from "ts-morph";
import type { Visibility } from "../../../../model/outline.ts";
import { initializerOf, unwrap } from "./syntax.ts";

export type ClassNode = ClassDeclaration | ClassExpression;
export type TypeDeclaration = ClassNode | InterfaceDeclaration | EnumDeclaration;
export type Lambda = ArrowFunction | FunctionExpression;
export type FunctionNode = FunctionDeclaration | MethodDeclaration | MethodSignature | AccessorDeclaration;
/** A function or method, or a variable or property whose initial value is a lambda. */
export type RoutineNode = FunctionNode | VariableDeclaration | PropertyDeclaration | PropertyAssignment;

export function isClass(node: Node | undefined): node is ClassNode {
  return Node.isClassDeclaration(node) || Node.isClassExpression(node);
}

export function isType(node: Node | undefined): node is TypeDeclaration {
  return isClass(node) || Node.isInterfaceDeclaration(node) || Node.isEnumDeclaration(node);
}

export function isLambda(node: Node | undefined): node is Lambda {
  return Node.isArrowFunction(node) || Node.isFunctionExpression(node);
}

export function isRoutine(node: Node): node is RoutineNode {
  return (
    Node.isFunctionDeclaration(node) ||
    Node.isMethodDeclaration(node) ||
    Node.isGetAccessorDeclaration(node) ||
    Node.isSetAccessorDeclaration(node) ||
    (Node.isMethodSignature(node) && Node.isInterfaceDeclaration(node.getParent())) ||
    lambdaOf(node) !== undefined
  );
}

/** Whether a node is in a declaration file, such as the types of the standard library or of Node. */
export function isLibrary(node: Node): boolean {
  return node.getSourceFile().isDeclarationFile();
}

/** The lambda that a variable or property is initialised with, as in `const f = () => 1`. */
export function lambdaOf(node: Node): Lambda | undefined {
  const canHold =
    Node.isVariableDeclaration(node) || Node.isPropertyDeclaration(node) || Node.isPropertyAssignment(node);
  const initializer = canHold ? initializerOf(node) : undefined;
  const value = initializer && unwrap(initializer);
  return isLambda(value) ? value : undefined;
}

/** Every member of a class, in order. ts-morph's `getMembers` leaves out overloads and members that lack a body. */
export function membersOf(type: ClassNode): Node[] {
  return type.forEachChildAsArray().filter((child) => ts.isClassElement(child.compilerNode));
}

/** All the declarations that share a routine's name: its overloads, or a getter and its setter. */
export function overloadsOf(routine: RoutineNode): Node[] {
  return routine.getNameNode()?.getSymbol()?.getDeclarations() ?? [routine];
}

/** The one declaration of an overloaded routine that the outline lists: the one with the body, or else the first. */
export function implementationOf(routine: RoutineNode): RoutineNode {
  if (!lacksBody(routine)) return routine;
  const all = overloadsOf(routine).filter(isRoutine);
  return all.find((other) => !lacksBody(other)) ?? all[0] ?? routine;
}

/** A declaration's name, without `#`. Unlike `getName`, it names an anonymous class or function after its variable. */
export function nameOf(node: Node): string {
  const name = ts.getNameOfDeclaration(node.compilerNode as ts.Declaration);
  if (name === undefined) return "default";
  return (ts.isStringLiteralLike(name) ? name.text : name.getText()).replace(/^#/, "");
}

/** The name of the class, interface or enum that a declaration is a member of. */
export function declaringTypeOf(node: Node): string | undefined {
  const parent = node.getParent();
  return isType(parent) ? nameOf(parent) : undefined;
}

export function hasModifier(node: Node, flag: ts.ModifierFlags): boolean {
  return (node.getCombinedModifierFlags() & flag) !== 0;
}

export function visibilityOf(node: Node): Visibility {
  const hasPrivateName = Node.isPropertyNamed(node) && Node.isPrivateIdentifier(node.getNameNode());
  if (hasPrivateName || hasModifier(node, ts.ModifierFlags.Private)) return "private";
  return hasModifier(node, ts.ModifierFlags.Protected) ? "protected" : "public";
}

/** The id of the routine that a node declares. For a class, that routine is its initialisers. */
export function idOf(node: Node): string {
  return `${node.getSourceFile().getFilePath().replace("/submission/", "")}:${node.getKind()}:${node.getPos()}`;
}

export function constructorIdOf(type: ClassNode, overload: number): string {
  return `${idOf(type)}:new${overload}`;
}

function lacksBody(node: Node): boolean {
  if (Node.isFunctionDeclaration(node) || Node.isMethodDeclaration(node)) return !node.hasBody();
  return Node.isMethodSignature(node);
}
