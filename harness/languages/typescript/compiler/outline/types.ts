import {
  type ExpressionWithTypeArguments,
  Node,
  type ParameterDeclaration,
  type PropertyDeclaration,
  SyntaxKind,
  ts,
} from "ts-morph";
import type { Attribute, TypeOutline } from "../../../../model/outline.ts";
import { isDocumented } from "./comments.ts";
import {
  type ClassNode,
  hasModifier,
  isClass,
  lambdaOf,
  membersOf,
  nameOf,
  type TypeDeclaration,
  visibilityOf,
} from "./declarations.ts";
import { declaredTypeOf, typeDeclarationOf, typeNameOf } from "./symbols.ts";
import { lineOf } from "./syntax.ts";

interface Supertype {
  /** Where an `extends` or `implements` clause names it. */
  reference: ExpressionWithTypeArguments;
  isSuperclass: boolean;
}

export function typeOutlineOf(type: TypeDeclaration, file: string): TypeOutline {
  const supertypes = supertypesOf(type);
  const namesOf = (list: Supertype[]): string[] => [
    ...new Set(list.map(({ reference }) => typeNameOf(reference.getExpression()))),
  ];
  return {
    file,
    line: lineOf(type),
    name: nameOf(type),
    kind: isClass(type) ? "class" : Node.isEnumDeclaration(type) ? "enum" : "interface",
    abstract: hasModifier(type, ts.ModifierFlags.Abstract),
    documented: isDocumented(type),
    extends: namesOf(supertypes.filter(({ isSuperclass }) => isSuperclass)),
    implements: namesOf(supertypes.filter(({ isSuperclass }) => !isSuperclass)),
    members: type.getChildrenOfKind(SyntaxKind.EnumMember).map(nameOf),
    attributes: isClass(type) ? attributesOf(type) : [],
  };
}

/** All superclasses and interfaces, nearest first. It reads the clauses, so that one whose file is missing counts. */
export function supertypesOf(type: Node): Supertype[] {
  const supertypes: Supertype[] = [];
  const queue = new Map<Node, boolean>([[type, isClass(type)]]);
  for (const [current, isInClassChain] of queue) {
    for (const clause of Node.isHeritageClauseable(current) ? current.getHeritageClauses() : []) {
      const isSuperclass = isInClassChain && clause.getToken() === SyntaxKind.ExtendsKeyword;
      for (const reference of clause.getTypeNodes()) {
        supertypes.push({ reference, isSuperclass });
        const declaration = typeDeclarationOf(reference.getExpression());
        if (declaration !== undefined && !queue.has(declaration)) queue.set(declaration, isSuperclass);
      }
    }
  }
  return supertypes;
}

function attributesOf(type: ClassNode): Attribute[] {
  return membersOf(type)
    .flatMap(fieldsDeclaredBy)
    .map((field) => ({
      name: nameOf(field),
      line: lineOf(field),
      visibility: visibilityOf(field),
      static: hasModifier(field, ts.ModifierFlags.Static),
      type: declaredTypeOf(field),
    }));
}

function fieldsDeclaredBy(member: Node): (PropertyDeclaration | ParameterDeclaration)[] {
  if (Node.isConstructorDeclaration(member))
    return member.getParameters().filter((parameter) => parameter.isParameterProperty());
  if (!Node.isPropertyDeclaration(member) || lambdaOf(member) !== undefined) return [];
  const isConstant = member.isStatic() && member.isReadonly();
  return isConstant || member.hasDeclareKeyword() ? [] : [member];
}
