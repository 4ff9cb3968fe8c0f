import { ts } from "@ts-morph/common";
import type { Routine } from "../../../../model/outline.ts";
import type { Unit } from "../host.ts";
import { isDocumented } from "./comments.ts";
import { isRoutine, routineOf } from "./declarations.ts";
import { typeTextOf } from "./symbols.ts";
import { descendantsOf, has, idOf, lambdaOf, lineOf, nameOf, visibilityOf } from "./syntax.ts";
import { ancestorsOf, isType } from "./types.ts";
import { usesIn } from "./uses.ts";

export function routinesOf(checker: ts.TypeChecker, { name: file, tree }: Unit): Routine[] {
  const blank = (node: ts.Node, kind: Routine["kind"]): Routine => ({
    id: idOf(node),
    kind,
    name: "",
    file,
    line: lineOf(node),
    endLine: lineOf(node, node.end),
    visibility: "public",
    static: false,
    abstract: false,
    // What can't take a doc comment doesn't lack one.
    documented: true,
    overrides: false,
    parameters: [],
    returns: "void",
    uses: [],
  });
  const body = (node: ts.Node): Routine => ({
    ...blank(node, "body"),
    uses: usesIn(checker, node, (inner) => ts.isConstructorDeclaration(inner) || isType(inner) || isListed(inner)),
  });

  return descendantsOf(tree).flatMap((node): Routine[] => {
    if (ts.isSourceFile(node)) return [body(node)];
    if (ts.isClassLike(node)) {
      const constructors = constructorsOf(checker, node, blank(node, "constructor"));
      return [{ ...body(node), owner: nameOf(node) }, ...constructors];
    }
    if (!isRoutine(node) || routineOf(checker, node) !== node) return [];
    return [describe(checker, node, blank(node, isType(node.parent) ? "method" : "function"))];
  });
}

/** A routine that is local to another, or to an expression, is also part of the code around it. */
function isListed(node: ts.Node): boolean {
  if (!isRoutine(node)) return false;
  const { parent } = ts.isVariableDeclaration(node) ? node.parent.parent : node;
  return ts.isSourceFile(parent) || ts.isModuleBlock(parent) || isType(parent);
}

function describe(checker: ts.TypeChecker, node: ts.Declaration, blank: Routine): Routine {
  const declaration = lambdaOf(node) ?? (node as ts.SignatureDeclaration);
  const signature = checker.getSignatureFromDeclaration(declaration);
  const overloads = checker.getSymbolAtLocation(ts.getNameOfDeclaration(node) ?? node)?.declarations ?? [node];
  const routine: Routine = {
    ...blank,
    name: nameOf(node),
    owner: isType(node.parent) ? nameOf(node.parent) : undefined,
    visibility: visibilityOf(node),
    static: has(node, ts.ModifierFlags.Static),
    abstract: has(node, ts.ModifierFlags.Abstract) || ts.isMethodSignature(node),
    documented: !isListed(node) || overloads.some(isDocumented),
    parameters: parametersOf(checker, declaration),
    returns: signature === undefined ? "void" : checker.typeToString(signature.getReturnType()),
    uses: usesIn(checker, node, isType),
  };
  return { ...routine, overrides: overrides(checker, node, routine) };
}

/** One for each way to construct the class, its inherited or implicit constructor too. */
function constructorsOf(checker: ts.TypeChecker, type: ts.ClassLikeDeclaration, blank: Routine): Routine[] {
  const own = type.members.filter(ts.isConstructorDeclaration);
  const symbol = checker.getTypeAtLocation(type).getSymbol();
  const signatures = symbol === undefined ? [] : checker.getTypeOfSymbol(symbol).getConstructSignatures();
  return signatures.map(({ declaration }, index) => ({
    ...blank,
    id: idOf(type, `:new${index}`),
    name: nameOf(type),
    owner: nameOf(type),
    line: lineOf(own[index] ?? type),
    endLine: lineOf(type, own.at(-1)?.end),
    visibility: declaration === undefined ? "public" : visibilityOf(declaration),
    documented: own.length === 0 || own.some(isDocumented),
    parameters: declaration !== undefined && ts.isFunctionLike(declaration) ? parametersOf(checker, declaration) : [],
    uses: own.flatMap((node) => usesIn(checker, node, isType)),
  }));
}

function parametersOf(checker: ts.TypeChecker, { parameters }: ts.SignatureDeclaration): Routine["parameters"] {
  return parameters
    .filter(({ name }) => name.getText() !== "this")
    .map((parameter) => ({
      type: typeTextOf(checker, parameter),
      optional: Boolean(parameter.questionToken ?? parameter.initializer ?? parameter.dotDotDotToken),
    }));
}

function overrides(
  checker: ts.TypeChecker,
  node: ts.Node,
  { kind, name, parameters, static: isStatic }: Routine,
): boolean {
  if (kind !== "method" || isStatic) return false;
  if (["toString", "valueOf"].includes(name)) return parameters.every(({ optional }) => optional);
  return ancestorsOf(checker, node.parent).some(({ clause }) => checker.getTypeAtLocation(clause).getProperty(name));
}
