import { Node, type ParameteredNode, type SourceFile, ts } from "ts-morph";
import type { Routine } from "../../../../model/outline.ts";
import { isDocumented } from "./comments.ts";
import {
  type ClassNode,
  constructorIdOf,
  declaringTypeOf,
  type FunctionNode,
  hasModifier,
  idOf,
  implementationOf,
  isClass,
  isRoutine,
  isType,
  lambdaOf,
  membersOf,
  nameOf,
  overloadsOf,
  type RoutineNode,
  visibilityOf,
} from "./declarations.ts";
import type { Dispatch } from "./dispatch.ts";
import { declarationOf, declaredTypeOf, propertyOf, textOf } from "./symbols.ts";
import { descendantsOf, lineOf } from "./syntax.ts";
import { supertypesOf } from "./types.ts";
import { implicitSuperOf, usesIn } from "./uses.ts";

export function routinesOf(source: SourceFile, file: string, dispatch: Dispatch): Routine[] {
  return descendantsOf(source).flatMap((node): Routine[] => {
    if (Node.isSourceFile(node)) return [bodyOf(node, file, dispatch)];
    if (isClass(node))
      return [{ ...bodyOf(node, file, dispatch), owner: nameOf(node) }, ...constructorsOf(node, file, dispatch)];
    return isRoutine(node) && implementationOf(node) === node ? [functionOf(node, file, dispatch)] : [];
  });
}

function defaultsOf(node: Node, kind: Routine["kind"], file: string): Routine {
  return {
    id: idOf(node),
    kind,
    name: "",
    file,
    line: lineOf(node),
    endLine: lineOf(node, node.getEnd()),
    visibility: "public",
    static: false,
    abstract: false,
    // Code that can't have a doc comment must not be reported for lacking one.
    documented: true,
    overrides: false,
    parameters: [],
    returns: "void",
    uses: [],
  };
}

/** A file's top-level code, or a class's initialisers. */
function bodyOf(node: SourceFile | ClassNode, file: string, dispatch: Dispatch): Routine {
  const isSeparate = (inner: Node): boolean =>
    Node.isConstructorDeclaration(inner) || isType(inner) || (isRoutine(inner) && !isLocal(inner));
  return { ...defaultsOf(node, "body", file), uses: usesIn(node, isSeparate, dispatch) };
}

function functionOf(node: RoutineNode, file: string, dispatch: Dispatch): Routine {
  const signature = lambdaOf(node) ?? (node as FunctionNode);
  const owner = declaringTypeOf(node);
  const routine: Routine = {
    ...defaultsOf(node, owner === undefined ? "function" : "method", file),
    name: nameOf(node),
    owner,
    visibility: visibilityOf(node),
    static: hasModifier(node, ts.ModifierFlags.Static),
    abstract: hasModifier(node, ts.ModifierFlags.Abstract) || Node.isMethodSignature(node),
    documented: isLocal(node) || overloadsOf(node).some(isDocumented),
    parameters: parametersOf(signature),
    returns: textOf(signature.getReturnType()),
    uses: usesIn(node, isType, dispatch),
  };
  return { ...routine, overrides: overrides(node, routine) };
}

/** One routine for each way to construct the class, which may be an inherited or implicit constructor. */
function constructorsOf(type: ClassNode, file: string, dispatch: Dispatch): Routine[] {
  const own = membersOf(type).filter(Node.isConstructorDeclaration);
  const signatures = type.getType().getSymbol()?.getTypeAtLocation(type).getConstructSignatures() ?? [];
  return signatures.map(declarationOf).map((declaration, index) => ({
    ...defaultsOf(type, "constructor", file),
    id: constructorIdOf(type, index),
    name: nameOf(type),
    owner: nameOf(type),
    line: lineOf(own[index] ?? type),
    endLine: lineOf(type, own.at(-1)?.getEnd()),
    visibility: declaration === undefined ? "public" : visibilityOf(declaration),
    documented: own.length === 0 || own.some(isDocumented),
    parameters: Node.isParametered(declaration) ? parametersOf(declaration) : [],
    uses: own.length > 0 ? own.flatMap((node) => usesIn(node, isType, dispatch)) : implicitSuperOf(type),
  }));
}

/** Whether a routine is declared inside a block or an expression. Its uses then also count for the code around it. */
function isLocal(node: RoutineNode): boolean {
  const parent = (Node.isVariableDeclaration(node) ? node.getParent().getParent() : node)?.getParent();
  return !(Node.isSourceFile(parent) || Node.isModuleBlock(parent) || isType(parent));
}

function parametersOf(signature: ParameteredNode): Routine["parameters"] {
  return signature
    .getParameters()
    .filter((parameter) => parameter.getName() !== "this")
    .map((parameter) => ({ type: declaredTypeOf(parameter), optional: parameter.isOptional() }));
}

function overrides(node: Node, { kind, name, parameters, static: isStatic }: Routine): boolean {
  if (kind !== "method" || isStatic) return false;
  if (["toString", "valueOf"].includes(name)) return parameters.every(({ optional }) => optional);
  return supertypesOf(node.getParentOrThrow()).some(({ reference }) => propertyOf(reference, name));
}
