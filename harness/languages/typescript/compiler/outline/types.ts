import { ts } from "@ts-morph/common";
import type { Attribute, TypeOutline } from "../../../../model/outline.ts";
import { isDocumented } from "./comments.ts";
import { typeDeclarationOf, typeNameOf, typeTextOf } from "./symbols.ts";
import { has, lambdaOf, lineOf, nameOf, visibilityOf } from "./syntax.ts";

type TypeNode = ts.ClassLikeDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

export function isType(node: ts.Node): node is TypeNode {
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node);
}

export function typeOutlineOf(checker: ts.TypeChecker, node: TypeNode, file: string): TypeOutline {
  const ancestors = ancestorsOf(checker, node);
  const namesOf = (isClass: boolean): string[] => [
    ...new Set(
      ancestors
        .filter((ancestor) => ancestor.isClass === isClass)
        .map(({ clause }) => typeNameOf(checker, clause.expression)),
    ),
  ];
  return {
    file,
    line: lineOf(node),
    name: nameOf(node),
    kind: ts.isClassLike(node) ? "class" : ts.isEnumDeclaration(node) ? "enum" : "interface",
    abstract: has(node, ts.ModifierFlags.Abstract),
    documented: isDocumented(node),
    extends: namesOf(true),
    implements: namesOf(false),
    members: ts.isEnumDeclaration(node) ? node.members.map(nameOf) : [],
    attributes: ts.isClassLike(node) ? attributesOf(checker, node) : [],
  };
}

interface Ancestor {
  clause: ts.ExpressionWithTypeArguments;
  /** Whether it is a superclass, rather than an interface. */
  isClass: boolean;
}

/** Nearest first. */
export function ancestorsOf(checker: ts.TypeChecker, node: ts.Node): Ancestor[] {
  const ancestors: Ancestor[] = [];
  const queue = new Map<ts.Node, boolean>([[node, ts.isClassLike(node)]]);
  for (const [type, inherits] of queue) {
    for (const { token, types } of (type as ts.InterfaceDeclaration).heritageClauses ?? []) {
      for (const clause of types) {
        const isClass = inherits && token === ts.SyntaxKind.ExtendsKeyword;
        ancestors.push({ clause, isClass });
        const declaration = typeDeclarationOf(checker, clause.expression);
        if (declaration !== undefined && !queue.has(declaration)) queue.set(declaration, isClass);
      }
    }
  }
  return ancestors;
}

function attributesOf(checker: ts.TypeChecker, node: ts.ClassLikeDeclaration): Attribute[] {
  const fields = node.members.flatMap((member): (ts.PropertyDeclaration | ts.ParameterDeclaration)[] => {
    if (ts.isConstructorDeclaration(member)) {
      return member.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, member));
    }
    if (!ts.isPropertyDeclaration(member) || lambdaOf(member) !== undefined) return [];
    const isConstant = has(member, ts.ModifierFlags.Static) && has(member, ts.ModifierFlags.Readonly);
    return isConstant || has(member, ts.ModifierFlags.Ambient) ? [] : [member];
  });
  return fields.map((field) => ({
    name: nameOf(field),
    line: lineOf(field),
    visibility: visibilityOf(field),
    static: has(field, ts.ModifierFlags.Static),
    type: typeTextOf(checker, field),
  }));
}
